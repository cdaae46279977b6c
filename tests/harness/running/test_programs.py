import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from worldreplay.programs.naming import outline
from worldreplay.programs.program import Program
from worldreplay.running.options import Options
from worldreplay.scorer.scoring import graded_runs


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


@pytest.mark.parametrize(
    "words",
    [
        "--api-key {key}",
        "-H 'X-Api-Key: {key}'",
        "'--header=authorization: Bearer {key}'",
        "'-HOurs:{key}'",
        "{key}",
        "https://host.invalid/{key}/mcp",
    ],
)
def test_no_value_in_a_command_is_saved_even_if_the_program_prints_it(codes, program, cli, tmp_path, words):
    command = f"{program('sys.exit(str(sys.argv))')} {words.format(key='hunter2hunter2')}"
    printed = cli("run", codes, "--agent-cmd", command, "--until", "one", "--out", "run", "--json")
    assert "-S agent.py" in printed.json()["agent"]
    assert "hunter2" not in printed.out + printed.err
    assert not any(b"hunter2" in file.read_bytes() for file in (tmp_path / "run").iterdir())


def test_a_resume_takes_a_new_key_and_no_other_change_to_the_command(codes, cli):
    def run(key, model):
        command = f"true -H 'x-api-key: {key}' --model {model}"
        return cli("run", codes, "--agent-cmd", command, "--until", "one", "--out", "run", "--resume").code

    assert [run("old", "small"), run("new", "small"), run("new", "large")] == [0, 0, 2]


def test_a_url_is_saved_as_its_host():
    assert outline("https://me:hunter2@agents.example:8443/hunter2?k=hunter2") == "https://agents.example:8443/..."


@pytest.mark.parametrize("memory", ["acme:hunter2", "mcp:env KEY=hunter2 npx server", "mcp:sh -c 'x hunter2 a.py'"])
def test_no_value_in_a_memorys_argument_is_saved(memory):
    assert "hunter2" not in json.dumps(Options(memory=memory).saved())


def test_a_bare_word_stays_a_word_and_a_path_is_made_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("tests", "config"):
        (tmp_path / folder).mkdir()
    for file in ("agent.py", "fast", "rules.yaml"):
        (tmp_path / file).touch()
    words = Program("env agent.py --mode tests --in=tests fast ./config --rules=rules.yaml .", "").words({})
    shortened = [word.replace(str(tmp_path), "HERE") for word in words[1:]]
    assert " ".join(shortened) == "HERE/agent.py --mode tests --in=tests fast HERE/config --rules=HERE/rules.yaml HERE"


def test_the_start_and_the_end_of_a_flood_are_kept_and_none_of_it_touches_the_disk(codes, program, cli, tmp_path):
    flood = "print('First.', os.path.isfile('/dev/stdout'))\nfor _ in range(100): print('x' * 10**6)\nprint('Last.')"
    cli("run", codes, "--agent-cmd", program(flood), "--until", "one", "--out", "run")
    detail = graded_runs(tmp_path / "run")[1][0].saved.attempts[0].detail
    assert (detail[:12], detail[-6:], len(detail) < 21_000) == ("First. False", "Last.\n", True)


def test_a_client_that_reads_no_variable_is_given_the_meter_in_its_command(codes, program, cli, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")
    command = program("sys.exit(str([sys.argv[1] == os.environ['OPENAI_BASE_URL'], ':1/' in sys.argv[1]]))")
    for options, printed in {(): "[True, True]", ("--meter",): "[True, False]"}.items():
        assert (
            printed in cli("run", codes, "--agent-cmd", command + " {openai_base_url}", "--until", "one", *options).err
        )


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
