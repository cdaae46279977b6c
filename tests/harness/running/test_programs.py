import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest


def test_a_program_gets_five_values_and_no_way_to_the_answers(codes, program, cli, tmp_path):
    command = program(f"""
seen = dict(argv=sys.argv[1:], env=dict(os.environ), here=os.listdir(), config=open(sys.argv[2]).read())
seen["turns"] = [turn for turn in turns() if call("submit_answer")]
open({str(tmp_path / "seen")!r}, "a").write(json.dumps(seen) + "\\n")
""")
    command += " {prompt} {mcp_config} '$HOME; {other}'"
    assert cli("run", codes, "--agent-cmd", command, "--allow-write", tmp_path).code == 0
    first, *others = map(json.loads, (tmp_path / "seen").read_text().splitlines())
    given = {name.removeprefix("WORLDREPLAY_"): v for name, v in first["env"].items() if "WORLDREPLAY" in name}
    assert sorted(given) == ["MCP_CONFIG", "MCP_URL", "MEMORY_DIR", "PROMPT", "RUN_ID"]
    assert first["argv"] == [given["PROMPT"], given["MCP_CONFIG"], "$HOME; {other}"]
    assert json.loads(first["config"])["mcpServers"]["worldreplay"]["url"] == given["MCP_URL"]
    assert first["here"] == []
    assert str(codes) not in json.dumps(first)
    assert not any(f'"{id}"' in json.dumps(others) for id in ("quiz", "last", "early", "late", "code"))


def test_a_url_dies_with_its_session(codes, program, cli):
    command = program("""
kept = os.environ["WORLDREPLAY_MEMORY_DIR"] + "/url"
if os.path.exists(kept):
    call("next_turn", open(kept).read())
open(kept, "w").write(os.environ["WORLDREPLAY_MCP_URL"])
""")
    assert "404" in cli("run", codes, "--agent-cmd", command, "--until", "quiz").err


@pytest.mark.skipif(not Path("/proc").exists(), reason="only /proc tells of a process that left its group")
def test_a_program_that_hangs_is_ended_with_all_that_it_started(codes, program, cli, tmp_path):
    command = program(f"""
children = [subprocess.Popen(["sleep", "600"], start_new_session=own) for own in (False, True)]
open({str(tmp_path / "pids")!r}, "w").write(" ".join(str(p) for p in [os.getpid(), *(c.pid for c in children)]))
while True:
    call("next_turn")
""")
    printed = cli(
        "run", codes, "--agent-cmd", command, "--until", "one", "--max-calls", 3, "--allow-write", tmp_path, "--json"
    )
    assert (printed.code, printed.json()["summary"]["stops"]) == (0, {"call_limit": 1})
    stats = [Path(f"/proc/{pid}/stat") for pid in (tmp_path / "pids").read_text().split()]
    assert len(stats) == 3
    assert all(not stat.exists() or stat.read_text().split()[2] in "ZX" for stat in stats)


def test_a_crash_is_quoted_as_plain_text(codes, program, cli):
    printed = cli("run", codes, "--agent-cmd", program("sys.exit('\\x1b[31mno key')"), "--until", "quiz", "--json")
    assert "\\x1b[31mno key" in printed.err
    assert (printed.code, printed.json()["tasks"][0]["diagnosis"]) == (0, "unanswered")


def test_a_key_in_the_command_is_not_saved(codes, program, cli, tmp_path):
    cli("run", codes, "--agent-cmd", program("") + " --api-key hunter2hunter2", "--until", "one", "--out", "run")
    assert not any(b"hunter2" in file.read_bytes() for file in (tmp_path / "run").iterdir())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "name one agent"),
        (["--agent", "idle", "--agent-cmd", "true"], "name one agent"),
        (["--agent", "keywrod"], "Did you mean 'keyword'"),
        (["--agent", "llm"], "--model"),
        (["--agent-cmd", "no-such-program"], "cannot run"),
        (["--agent-cmd", f"{sys.executable} agnet.py --fast"], "there is no file 'agnet.py'"),
        (["--agent-cmd", "sh agents/start.sh"], "there is no file 'agents/start.sh'"),
        (["--agent-cmd", "true 'open"], "no closing quotation"),
        (["--agent-url", "localhost"], "HTTP address"),
        (["--agent", "idle", "--resume"], "--out"),
    ],
)
def test_an_agent_that_cannot_be_run_is_bad_usage(codes, cli, tmp_path, words, cause):
    printed = cli("run", codes, *words)
    assert (printed.code, list(tmp_path.iterdir())) == (2, [])
    assert cause in printed.err


def test_a_run_has_the_same_log_in_any_process(tmp_path):
    def log(name, hash_seed, zone):
        script = (
            "import worldreplay, sys; [worldreplay.run('quarter', a, out=f'{sys.argv[1]}/{a}') for a in sys.argv[2:]]"
        )
        differing = {"PYTHONHASHSEED": hash_seed, "TZ": zone, "WORLDREPLAY_CACHE_DIR": str(tmp_path / name / "cache")}
        words = [sys.executable, "-c", script, tmp_path / name, "oracle", "keyword"]
        subprocess.run(words, env=os.environ | differing, check=True)
        return [_without_wall_times(file) for file in sorted((tmp_path / name).glob("[ok]*/*.db"))]

    first = log("first", "1", "Pacific/Auckland")
    assert [len(run["call"]) > 50 for run in first] == [True, True]
    assert first == log("second", "2", "America/Los_Angeles")


def _without_wall_times(file):
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = lambda cursor, row: {
            name: value
            for (name, *_), value in zip(cursor.description, row, strict=True)
            if name not in ("started", "ended", "seconds")
        }
        tables = [row["name"] for row in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: database.execute(f'SELECT * FROM "{table}"').fetchall() for table in tables}
