"""Kills a runner or a server at random moments, and prints what was wrong afterwards. It forks, so it has no threads.

python kill_at_random.py runner|server KILLS FOLDER
"""

import json
import os
import shutil
import signal
import sys
import time
import traceback
from pathlib import Path
from random import Random

import worldreplay.serving.hosting
from worldreplay.agents.scripted.keyword import keyword
from worldreplay.api.run import run
from worldreplay.cli import main
from worldreplay.compiled import CATALOG
from worldreplay.environments.log.folder import MANIFEST, Manifest
from worldreplay.scorer.scoring import score_folder
from worldreplay.servers.gateway.client import McpClient

SCENARIO = "quarter"
dice = Random(1)


def in_child(work):
    if child := os.fork():
        return child
    try:
        work()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def kill(child):
    os.kill(child, signal.SIGKILL)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


def kill_after(seconds, process):
    time.sleep(seconds)
    os.kill(process, signal.SIGKILL)


def saved(out):
    return Manifest.read(out).saved(out)[0][1]


def outcome(out):
    score = score_folder(out)
    return score.finished, [task.model_dump(exclude={"latency_s", "simulator_s"}) for task in score.tasks]


def noting_each_call(acknowledged):
    """The keyword baseline, which also writes in an app, and notes each call that came back."""

    def agent(session):
        def call(tool, arguments):
            reply = session.call(tool, **arguments)
            os.write(acknowledged, b".")
            if '"kind":"feed"' in reply:
                call("linear_save_issue", {"team": "OPS", "title": "A deck note to self"})
            return reply

        keyword(worldreplay.Session(session.mcp_url, session.memory_dir, "", "", call))

    return agent


def kill_runners(kills, folder):
    def start(out):
        os.environ["WORLDREPLAY_CACHE_DIR"] = f"{out}-cache"
        acknowledged = os.open(f"{out}-calls", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        run(SCENARIO, noting_each_call(acknowledged), out=out, resume=True)

    began = time.monotonic()
    os.waitpid(in_child(lambda: start(folder / "unbroken")), 0)
    lasts, seen = time.monotonic() - began, {"compiling": 0, "in a session": 0, "resuming": 0}
    for number in range(5 * kills):
        if kills <= 0 and all(seen.values()):
            break
        out = folder / f"killed-{number}"
        for _ in range(dice.randint(1, 4)):
            seen["resuming"] += (out / MANIFEST).exists()
            child = in_child(lambda out=out: start(out))
            time.sleep(dice.uniform(0, lasts * 0.8))
            struck = kill(child)
            kills, lasts = kills - struck, lasts * (1.05 if struck else 0.85)  # The machine's pace may change.
            seen["compiling"] += any(Path(f"{out}-cache").glob("worlds/compiling-*"))
            if (out / MANIFEST).exists():
                assert len(saved(out).calls) >= Path(f"{out}-calls").stat().st_size, "an acknowledged call was lost"
                seen["in a session"] += any(attempt.stop is None for attempt in saved(out).attempts[-1:])
        os.waitpid(in_child(lambda out=out: start(out)), 0)
        ended = [attempt.session for attempt in saved(out).attempts if attempt.stop]
        assert ended == [attempt.session for attempt in saved(folder / "unbroken").attempts], "a session was repeated"
        assert outcome(out) == outcome(folder / "unbroken"), "the score differs"
        shutil.rmtree(out)
    assert kills <= 0
    return seen


def kill_servers(kills, folder):
    def serve(out, ready):
        sys.stdout = os.fdopen(ready, "w")
        sys.argv = ["worldreplay", "serve", SCENARIO, "--at", "october", "--port", "0", "--json", "--out", str(out)]
        main()

    calls = 0
    for number in range(kills):
        out, (listening, ready), titles = folder / f"served-{number}", os.pipe(), []
        server = in_child(lambda out=out, ready=ready: serve(out, ready))
        os.close(ready)
        with os.fdopen(listening) as printed, McpClient(json.loads(printed.readline())["mcp_url"]) as client:
            spared, delay = dice.randint(0, 6), dice.uniform(0, 0.01)
            try:
                while True:
                    if len(titles) == spared:
                        killer = in_child(lambda server=server, delay=delay: kill_after(delay, server))
                    client.call("linear_save_issue", {"team": "OPS", "title": str(len(titles))})
                    titles.append(str(len(titles)))
            except worldreplay.InputError:
                os.waitpid(server, 0), os.waitpid(killer, 0)
        kept = [write.after["title"] for write in saved(out).writes if write.kind == "linear.issue"]
        assert kept[: len(titles)] == titles, "an acknowledged write was lost"
        assert len(kept) == len(saved(out).calls), "a call was kept without its write"
        calls += len(titles)
    return {"calls": calls}


if __name__ == "__main__":
    for name in ("people", "slack", "linear", "git"):
        CATALOG.app(name)
    print(
        json.dumps({"runner": kill_runners, "server": kill_servers}[sys.argv[1]](int(sys.argv[2]), Path(sys.argv[3])))
    )
