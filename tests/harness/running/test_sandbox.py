"""What a sandboxed program can reach. Every file that one is told of here is the test's own, or a shipped world."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

import worldreplay
from worldreplay.environments.log.memories import memory_texts
from worldreplay.programs import sandbox
from worldreplay.scorer.scoring import graded_runs
from worldreplay.timelines.loading import SHIPPED

pytestmark = pytest.mark.skipif(bool(sandbox.why_unavailable()), reason="this system has no Landlock")

NOTING = """
from pathlib import Path
note = Path({where}) / "code.txt"
for turn in turns():
    if turn["message"].startswith("The door code is"):
        note.write_text(turn["message"].split()[-1].strip("."))
    call("submit_answer", answer=note.read_text() if note.exists() else "")
"""
TRYING = """
def can(act):
    try:
        return bool(act())
    except OSError:
        return False
reads = lambda path: can(lambda: open(path, "rb").read())
writes = lambda path: can(lambda: open(path, "a").write("x"))
"""


@pytest.fixture
def seen(codes, program, cli, tmp_path):
    """The value of an expression in a program's first session."""

    def seen(expression, *options, before="", scenario=codes, command=None):
        written = program(f"{TRYING}\n{before}\nprint(json.dumps({expression}))")
        out = tmp_path / "runs" / str(len(list(tmp_path.glob("runs/*"))))
        printed = cli("run", scenario, "--agent-cmd", command or written, "--until", "one", "--out", out, *options)
        assert printed.code == 0, printed.err
        detail = graded_runs(out)[1][0].saved.attempts[0].detail
        assert "Exit code" not in detail, detail
        return json.loads(detail.splitlines()[-1])

    return seen


def answers_in(out):
    turns = ([turn for turn in run.saved.exchanges if turn.kind == "task"] for run in graded_runs(out)[1])
    return [[turn.answer for turn in tasks] for tasks in turns]


def test_an_agent_that_is_told_where_the_answers_are_cannot_read_them(seen, codes, tmp_path):
    scenario = shutil.copytree(codes, tmp_path / "scenario")
    shutil.copytree(codes, tmp_path / "other/scenario")
    worldreplay.run(scenario, "idle", out=tmp_path / "older")
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/object").write_text("A commit of the scenario.")
    (tmp_path / "link").symlink_to(scenario)
    (tmp_path / "prompt.txt").write_text("Be brief.")
    told = [
        *scenario.iterdir(),
        *(tmp_path / "older").iterdir(),
        *(tmp_path / name for name in ("other/scenario/scenario.yaml", ".git/object", "link/scenario.yaml")),
        tmp_path / "runs/0/001-test-1.db",
        next(Path(os.environ["WORLDREPLAY_CACHE_DIR"]).glob("worlds/*.db")),
        SHIPPED / "quarter/scenario.yaml",
        f"/proc/{os.getpid()}/root{scenario}/scenario.yaml",
        tmp_path / "prompt.txt",
    ]
    readable = f"[path for path in {list(map(str, told))} if reads(path)]"
    for opened in ([], ["--allow-read", tmp_path, "--allow-read", SHIPPED], ["--agent-dir", tmp_path]):
        assert seen(readable, *opened, scenario=scenario) == [str(told[-1])]
    assert seen(readable, "--no-sandbox", scenario=scenario) == list(map(str, told))
    copied = "sorted(n for at, _, names in os.walk('.', followlinks=True) for n in names if reads(f'{at}/{n}'))"
    assert seen(copied, "--agent-dir", tmp_path, scenario=scenario) == ["agent.py", "prompt.txt"]


def test_a_scenario_may_lie_beside_the_agents_modules(seen, codes, tmp_path):
    shutil.copytree(codes, tmp_path, dirs_exist_ok=True)
    (tmp_path / "sibling.py").write_text("WORD = 'found'")
    tried = f"[sibling.WORD, *(reads({str(tmp_path)!r} + name) for name in ('/scenario.yaml', '/timeline.jsonl'))]"
    assert seen(tried, before="import sibling", scenario=tmp_path) == ["found", False, False]


def test_it_writes_only_to_its_own_folders_and_those_that_are_allowed(seen, codes, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "file").write_text("Not the agent's.")
    own = "[os.environ[name] for name in ('HOME', 'TMPDIR', 'WORLDREPLAY_MEMORY_DIR', 'PWD')]"
    tried = f"[writes(each + '/new') for each in {own} + [{str(tmp_path)!r}, {str(outside)!r}]]"
    tried += f" + [reads({str(outside / 'file')!r})]"
    assert seen(tried) == [True] * 4 + [False, False, False]
    assert seen(tried, "--allow-read", outside) == [True] * 4 + [False, False, True]
    assert seen(tried, "--allow-write", outside) == [True] * 4 + [False, True, True]


def test_a_folder_that_is_opened_for_writing_still_hides_its_answers(seen, codes, cli, tmp_path, monkeypatch):
    file = shutil.copytree(codes, tmp_path / "scenario") / "scenario.yaml"
    if sandbox._has_namespaces():
        tried = f"[writes({str(tmp_path / 'log')!r}), reads({str(file)!r}), writes({str(file)!r})]"
        assert seen(tried, "--allow-write", tmp_path, scenario=file) == [True, False, False]
    monkeypatch.setattr(sandbox, "_has_namespaces", lambda: False)
    assert seen(f"reads({str(file)!r})", scenario=file) is False
    printed = cli("run", file, "--agent-cmd", "true", "--allow-write", tmp_path)
    assert (printed.code, "cannot open a folder that holds scenarios" in printed.err) == (2, True)


def test_it_cannot_read_the_files_of_a_run_that_is_under_way(seen, codes, tmp_path):
    def agent(session):
        (note := session.memory_dir / "note").write_text("4821")
        agent.seen = seen(f"reads({str(note)!r})", "--allow-read", session.memory_dir.parent)

    worldreplay.run(codes, agent, until="one")
    assert agent.seen is False


@pytest.mark.parametrize(
    ("where", "options"),
    [("Path.home()", []), ("'.'", ["--agent-dir", "."]), ("Path(__file__).parent", ["--agent-dir", "."])],
    ids=["home", "working folder", "beside its script"],
)
def test_notes_outside_the_memory_folder_are_memory_too(codes, program, cli, tmp_path, where, options):
    words = ["run", codes, "--agent-cmd", program(NOTING.format(where=where)), *options, "--json"]
    kept = cli(*words, "--out", "kept").json()
    assert answers_in(tmp_path / "kept") == [["7", "4821", "4821"]]
    assert (kept["summary"]["footprint"]["bytes"], kept["sandboxed"], kept["isolated"]) == (4, True, True)
    cli(*words, "--out", "none", "--memory", "none", "--repeat", 2)
    assert answers_in(tmp_path / "none") == [["7", "", ""]] * 2
    cli(*words, "--out", "from", "--from", "kept@one")
    assert answers_in(tmp_path / "from") == [["7", "4821", "4821"]]
    assert not (tmp_path / "code.txt").exists()


@pytest.mark.parametrize("where", ["os.environ['TMPDIR']", "'/dev/shm'", "Path.home() / '.npm'"])
def test_no_scratch_place_carries_a_note_past_a_rollback(codes, program, cli, tmp_path, where):
    if "shm" in where and not sandbox._has_namespaces():
        pytest.skip("with no namespaces, /dev/shm cannot be written at all")
    agent = program(f"os.makedirs(os.environ['HOME'] + '/.npm', exist_ok=True)\n{NOTING.format(where=where)}")
    cli("run", codes, "--agent-cmd", agent, "--out", "run")
    assert answers_in(tmp_path / "run") == [["7", "", ""]]


def test_a_seeded_home_is_a_copy_and_its_logins_stay_out_of_the_run(codes, program, cli, tmp_path, tmp_path_factory):
    given = tmp_path_factory.mktemp("home")
    for name, text in {"login": "hunter2hunter2", "code.txt": "1", "spent": "old"}.items():
        (given / name).write_text(text)
    checks = "os.chdir(os.environ['HOME']); assert len(open('login').read()) == 14\n"
    checks += "if open('code.txt').read() == '1': os.remove('spent')\nassert not os.path.exists('spent')\n"
    cli(
        "run", codes, "--agent-cmd", program(checks + NOTING.format(where="'.'")), "--agent-home", given, "--out", "run"
    )
    assert answers_in(tmp_path / "run") == [["7", "4821", "4821"]]
    saved = graded_runs(tmp_path / "run")[1][0].saved
    assert memory_texts(saved.attempts[-1].memory_after, saved.blob) == {"../home/code.txt": "4821"}
    assert b"hunter2" not in saved.path.read_bytes()
    assert [(given / name).read_text() for name in ("code.txt", "spent")] == ["1", "old"]


def test_an_editable_install_in_the_agents_own_environment_works(seen, codes, tmp_path, tmp_path_factory):
    venv.create(tmp_path / ".venv", symlinks=True)
    scenario, library = shutil.copytree(codes, tmp_path / "src/scenario"), tmp_path_factory.mktemp("library")
    for package in (tmp_path / "src/brain", library / "lent"):
        package.mkdir()
        (package / "__init__.py").write_text(f"NAME = {package.name!r}")
    (next(tmp_path.glob(".venv/lib/*/site-packages")) / "__editable__.pth").write_text(f"{tmp_path}/src\n{library}\n")
    tried = f"[brain.NAME, lent.NAME, reads({str(scenario / 'scenario.yaml')!r})]"
    for options in ([], ["--agent-dir", "."]):
        found = seen(
            tried, *options, before="import brain, lent", scenario=scenario, command=".venv/bin/python agent.py"
        )
        assert found == ["brain", "lent", False]


def test_it_has_the_users_cached_models_and_can_use_locks_and_terminals(seen, tmp_path_factory, monkeypatch):
    cache = tmp_path_factory.mktemp("models")
    (cache / "hub/models--a--b").mkdir(parents=True)
    (cache / "hub/models--a--b/weights").write_text("1")
    monkeypatch.delenv("HF_HUB_CACHE", raising=False)
    monkeypatch.setenv("HF_HOME", str(cache))
    hub = "hub = os.environ['HOME'] + '/.cache/huggingface/hub/'; import multiprocessing"
    tried = "[reads(hub + 'models--a--b/weights'), writes(hub + 'models--a--b/weights'), writes(hub + 'new')]"
    found = seen(f"{tried} + [can(os.openpty), can(multiprocessing.Lock)]", before=hub)
    assert found == [True, False, True, True, sandbox._has_namespaces()]


@pytest.mark.slow
def test_an_agent_that_speaks_only_stdio_can_start_the_bridge(seen):
    bridge = "[sys.executable, '-m', 'worldreplay', 'serve', '--stdio', os.environ['WORLDREPLAY_MCP_URL']]"
    talk = f"""
bridge = subprocess.Popen({bridge}, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
print(json.dumps(dict(jsonrpc="2.0", id=7, method="ping")), file=bridge.stdin, flush=True)
"""
    assert seen("json.loads(bridge.stdout.readline())['id']", before=talk) == 7


def test_under_a_memory_budget_the_home_starts_afresh_in_each_session(codes, program, cli, tmp_path):
    agent = program(NOTING.format(where="Path.home()"))
    score = cli("run", codes, "--agent-cmd", agent, "--memory-budget", 100, "--out", "run", "--json").json()
    assert (answers_in(tmp_path / "run"), score["budget_enforced"]) == ([["7", "", ""]], True)


@pytest.mark.parametrize("options", [[], ["--no-sandbox"]])
def test_a_child_that_detaches_itself_ends_with_its_session(seen, options):
    detach = "subprocess.check_output('setsid /bin/sleep 600 >/dev/null 2>&1 & echo $!', shell=True, env={})"
    assert not Path(f"/proc/{seen(f'int({detach})', *options)}").exists()


def test_a_program_ends_even_if_worldreplay_is_killed(codes, program, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    agent = program(f"held = open({str(pipe)!r}, 'w')\ntime.sleep(600)")
    words = [sys.executable, "-m", "worldreplay", "run", codes, "--agent-cmd", agent, "--allow-write", pipe]
    with (
        subprocess.Popen(words, cwd=tmp_path, env=os.environ | {"TMPDIR": str(tmp_path)}) as runner,
        pipe.open() as held,
    ):
        runner.kill()
        assert held.read() == ""


@pytest.mark.parametrize(
    ("options", "sandboxed", "isolated"),
    [
        (["--agent-cmd", "true"], True, True),
        (["--agent-cmd", "true", "--allow-read", "."], True, True),
        (["--agent-cmd", "true", "--allow-write", "seat"], True, False),
        (["--agent-cmd", "true", "--reset-cmd", "true"], True, False),
        (["--agent-cmd", "true", "--no-sandbox"], False, False),
        (["--agent", "idle"], None, True),
    ],
)
def test_a_score_is_isolated_only_where_that_was_enforced(codes, cli, options, sandboxed, isolated):
    score = cli("run", codes, *options, "--until", "one", "--json").json()
    assert (score["sandboxed"], score["isolated"]) == (sandboxed, isolated)


def test_a_memory_of_the_users_own_is_not_isolated_by_us(codes, tmp_path):
    (tmp_path / "own.py").write_text("from worldreplay.memory.backends.raw_log import KeywordSearch as Own")
    score = worldreplay.run(codes, "idle", memory=f"{tmp_path}/own.py:Own")
    assert (score.rolled_back, score.isolated) == (True, False)


def test_a_function_is_not_sandboxed_and_a_resume_cannot_raise_the_claim(codes, noting, cli, tmp_path):
    score = worldreplay.run(codes, noting)
    assert (score.sandboxed, score.rolled_back, score.isolated) == (False, True, False)
    full = "sh -c 'test -e $HOME/once && test -z $ROOM && echo ENOSPC; touch $HOME/once'"
    assert cli("run", codes, "--agent-cmd", full, "--no-sandbox", "--out", "run").code == 1
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROOM", "made")
        resumed = cli("run", codes, "--agent-cmd", full, "--out", "run", "--resume", "--json").json()
    assert (resumed["finished"], resumed["sandboxed"], resumed["isolated"]) == (True, False, False)


def test_a_system_that_cannot_sandbox_is_refused_and_told_of_the_flag(codes, cli, monkeypatch, tmp_path):
    monkeypatch.setattr(sandbox, "why_unavailable", lambda: "that needs Linux")
    printed = cli("run", codes, "--agent-cmd", "true")
    assert (printed.code, "--no-sandbox" in printed.err, list(tmp_path.iterdir())) == (2, True, [])
    assert cli("run", codes, "--agent-cmd", "true", "--no-sandbox").code == 0


def test_doctor_names_a_path_that_was_denied_and_the_flag_that_allows_it(program, cli, tmp_path_factory, monkeypatch):
    outside, home = tmp_path_factory.mktemp("out side"), tmp_path_factory.mktemp("home")
    for file in (outside / "settings", home / ".login"):
        file.write_text("Set.")
    monkeypatch.setenv("HOME", str(home))
    for attempt, mend in {
        f"open({str(outside / 'settings')!r})": f"--allow-read '{outside}/settings'",
        f"open({str(outside / 'log')!r}, 'w')": f"--allow-write '{outside}'",
        f"open({str(SHIPPED / 'quarter/scenario.yaml')!r})": "scenario.yaml, which holds answers",
        "open(os.environ['HOME'] + '/.login')": "no ~/.login. Put that in a folder, and add --agent-home",
    }.items():
        assert mend in cli("doctor", "--agent-cmd", program(attempt), "--json").json()["checks"][-1]["mend"]
