import gc
import itertools
import json
import os
import signal
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import worldreplay
from worldreplay.cli import main
from worldreplay.timelines.events import Event
from worldreplay.timelines.writing import write_scenario

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A job in the background, or under nohup, ignores these, and so would the programs that the tests send them to.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)

START = datetime(2025, 1, 6, 8, tzinfo=UTC)
CAST = [
    {"handle": "sam", "name": "Sam Okafor", "email": "sam@acme.example"},
    {"handle": "lena", "name": "Lena Fischer", "email": "lena@acme.example"},
    {"handle": "maya", "name": "Maya Rao", "email": "maya@acme.example"},
    {"handle": "omar", "name": "Omar Haddad", "email": "omar@acme.example"},
    {"handle": "victor", "name": "Victor Lang", "email": "victor@vendor.example", "role": "guest"},
    {"handle": "deploybot", "name": "Deploy Bot", "role": "bot"},
]


def pytest_configure():
    gc.set_threshold(10_000)  # As the command line does.


def pytest_collection_finish():
    gc.freeze()  # Otherwise each full collection walks every library that the tests have imported.


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """The workers of one run of the tests share it, so that a world is compiled once."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORLDREPLAY_CACHE_DIR", str(shared / "cache"))
        yield


@pytest.fixture(scope="session")
def test_data():
    """The folder of third-party samples, which are no part of the project."""
    if not os.environ.get("WORLDREPLAY_TEST_DATA"):
        pytest.skip("WORLDREPLAY_TEST_DATA does not name a folder of third-party samples")
    return Path(os.environ["WORLDREPLAY_TEST_DATA"])


@pytest.fixture(scope="session")
def make_scenario(tmp_path_factory):
    """Write a scenario folder for Sam and the cast, from events and any keys of scenario.yaml.

    An event is a timeline line, but "op" may be "app.op". With no "at", it comes a minute after the one before.
    """
    root, numbers = tmp_path_factory.mktemp("scenarios"), itertools.count()

    def make(events, **keys):
        timeline, at = (
            [Event(at=START.isoformat(), app="people", op="add", args=args) for args in CAST],
            START,
        )
        for event in events:
            at = datetime.fromisoformat(str(event["at"])) if "at" in event else at + timedelta(minutes=1)
            app, _, op = event["op"].rpartition(".")
            timeline.append(Event(**{"app": app, **event, "op": op, "at": at.isoformat()}))
        apps = sorted({event.app for event in timeline} - {"people", "feed"})
        folder = root / str(next(numbers))
        write_scenario(folder, {"name": "test", "apps": apps, "user": "sam", **keys}, timeline)
        return folder

    return make


@pytest.fixture(scope="session")
def play(make_scenario):
    """Open a world of these events at `at`, or after the last. `world.json(...)` is `call`, parsed."""

    def open_world(events, at=None, **keys):
        world = worldreplay.replay(make_scenario(events, **keys), at=at)
        world.json = lambda tool, /, **args: json.loads(world.call(tool, **args))
        return world

    return open_world


@pytest.fixture
def allotments(pytestconfig, tmp_path, monkeypatch):
    """The example world, as if its package were installed."""
    (info := tmp_path / "site" / "allotments-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: allotments\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[worldreplay.worlds]\nallotments = allotments:build\n")
    for folder in (info.parent, home := pytestconfig.rootpath / "examples" / "world"):
        monkeypatch.syspath_prepend(folder)
    return home


class Printed(NamedTuple):
    code: int
    out: str
    err: str

    def json(self):
        assert self.out, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run a `worldreplay` command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def command(*words):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["worldreplay", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Printed(ended.value.code, *capsys.readouterr())

    return command


@pytest.fixture
def program(tmp_path):
    """The command for a Python program that has `call(tool, **args)`, over HTTP."""

    def write(body):
        (tmp_path / "agent.py").write_text(_PRELUDE + body)
        return f"{sys.executable} -S agent.py"

    return write


_PRELUDE = """
import json, os, subprocess, sys, time, urllib.request
def call(tool, url=os.environ["WORLDREPLAY_MCP_URL"], **args):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": args}}
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    reply = opener.open(urllib.request.Request(url, json.dumps(body).encode(), headers))
    return json.load(reply)["result"]["content"][0]["text"]
def turns():
    while (turn := json.loads(call("next_turn")))["status"] == "turn":
        yield turn
"""
