"""Serve one memory system to `worldreplay --memory http:URL`. Its model is reached by OpenAI's API."""

import logging
import os
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import redirect_stdout
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from worldreplay_memories.routes import make_app
from worldreplay_memories.store import Store
from worldreplay_memories.systems import SYSTEMS, Settings, load


def main() -> None:
    parser = _parser()
    given = parser.parse_args()
    if not (os.environ.get("OPENAI_API_KEY") or os.environ.get("OPENAI_BASE_URL")):
        parser.error("--model needs a key. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.")
    os.environ["OPENAI_API_KEY"] = os.environ.get("OPENAI_API_KEY") or "none"
    try:
        listener = socket.create_server(("127.0.0.1", given.port))
    except (OSError, OverflowError) as error:
        parser.error(f"--port {given.port} cannot be used: {error}")
    settings = Settings(given.system, given.model.removeprefix("openai:"), given.embedder)
    try:
        system = load(settings, given.clone)
        given.store.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    key = os.environ.get("WORLDREPLAY_MEMORY_KEY", "").strip().rpartition(" ")[2]
    app = make_app(Store(system, str(settings), given.store.resolve()), key)
    # Or else a process that HippoRAG forks outlives this one, and holds its port.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    logging.basicConfig(level=logging.WARNING, force=True)
    print(f"Serving {settings}, from {given.store}. Give worldreplay:", file=sys.stderr)
    print(f"--memory http:http://127.0.0.1:{listener.getsockname()[1]}#{given.system}", flush=True)
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):  # The libraries print as they go.
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _parser() -> ArgumentParser:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--clone", type=Path, metavar="FOLDER", help="the authors' repository, for a-mem and memoryos")
    parser.add_argument("--model", required=True, metavar="NAME")
    parser.add_argument(
        "--embedder",
        default="sentence-transformers/all-MiniLM-L6-v2",
        metavar="NAME",
        help="openai:NAME, or a sentence-transformers model (default: %(default)s)",
    )
    parser.add_argument(
        "--store",
        type=Path,
        default=user_data_path("worldreplay-memories"),
        metavar="FOLDER",
        help="where each run's memory is kept, for --resume (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, default=8000, help="on 127.0.0.1 (default: %(default)s)")
    return parser
