"""What a wheel holds, and that each way of installing works away from the checkout."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import httpx
import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH" and not name.startswith("GIT_")}


def run(*command, cwd):
    variables = CLEAN | {"WORLDREPLAY_CACHE_DIR": str(cwd / "cache")}
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def files():
    """Those that a commit of the working tree would hold."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    return [name for name in listed.split("\0") if (ROOT / name).is_file()]


def copy(files, folder):
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder


def build_wheel(source):
    run(sys.executable, "-m", "uv", "build", "--wheel", "--python", sys.executable, cwd=source)
    (wheel,) = (source / "dist").glob("*.whl")
    return wheel


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


@pytest.fixture(scope="module")
def wheel(files, tmp_path_factory):
    return build_wheel(copy(files, tmp_path_factory.mktemp("source")))


@pytest.fixture
def repository(files, tmp_path_factory):
    folder = copy(files, tmp_path_factory.mktemp("repository"))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@acme.example", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *words, cwd=folder)
    return f"git+{folder.as_uri()}"


def test_the_wheel_holds_every_file_of_the_five_folders_and_nothing_else(files, wheel):
    homes = {folder: name.replace(".", "/") for name, folder in PROJECT["tool"]["setuptools"]["package-dir"].items()}
    expected = {f"{homes[top]}/{rest}" for top, _, rest in (name.partition("/") for name in files) if top in homes}
    held = {name for name in contents(wheel) if ".dist-info/" not in name}
    assert held == expected
    assert {"starter.yaml", "scenario.yaml", "timeline.jsonl", "index.html"} <= {Path(name).name for name in held}
    assert not [name for name in held if "tests" in Path(name).parts or Path(name).name.startswith("test_")]


def test_the_same_wheel_is_built_from_what_docker_is_sent(files, wheel, tmp_path):
    kept = [line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")]
    sent = [name for name in files if any(Path(name).is_relative_to(each) for each in kept)]
    assert "constraints.txt" in sent
    assert contents(build_wheel(copy(sent, tmp_path))) == contents(wheel)


@pytest.mark.parametrize("source", ["wheel", "repository"])
def test_an_install_runs_the_demo_and_serves_the_viewer_away_from_the_checkout(source, request, environment, tmp_path):
    programs = environment(PROJECT["project"]["dependencies"])
    python, worldreplay = programs / "python", programs / "worldreplay"
    run(*PIP, "--python", python, "install", "--no-deps", request.getfixturevalue(source), cwd=tmp_path)
    home = run(python, "-c", "import worldreplay; print(worldreplay.__file__)", cwd=tmp_path)
    assert Path(home).is_relative_to(programs.parent)
    oracle = next(line for line in run(worldreplay, "demo", cwd=tmp_path).splitlines() if line.startswith("oracle"))
    assert "100%" in oracle

    command = [worldreplay, "serve", "handover", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            url = next(line for line in server.stdout if line.startswith("viewer")).split()[1]
            assert "<title>" in httpx.get(url, trust_env=False).text
        finally:
            server.terminate()
