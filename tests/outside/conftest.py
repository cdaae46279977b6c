"""Other people's frameworks and clients. Each is installed under build/ once, and again when its versions change."""

import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.serving.conftest import served
from tests.scripted_model.fixtures import errand, model

__all__ = ["errand", "model", "served"]

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build" / "outside"


def _built(name, versions, *commands):
    folder = BUILD / f"{name}-{hashlib.sha256(str(versions).encode()).hexdigest()[:8]}"
    BUILD.mkdir(parents=True, exist_ok=True)
    with (BUILD / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / ".ready").exists():
            shutil.rmtree(folder, ignore_errors=True)
            for command in commands:
                subprocess.run([str(word).replace("{folder}", str(folder)) for word in command], check=True)
            (folder / ".ready").touch()
    return folder


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def python_with():
    """The Python of a virtual environment that holds these requirements, and not worldreplay."""

    def build(name, requirements):
        uv = [sys.executable, "-m", "uv", "--quiet"]
        create = [*uv, "venv", "--python", sys.executable, "{folder}"]
        install = [*uv, "pip", "install", "--python", "{folder}/bin/python", *requirements]
        return _built(name, requirements, create, install) / "bin" / "python"

    return build


@pytest.fixture
def node_with(monkeypatch):
    """A folder with these npm packages. Node 22.19 or later is put on the path."""
    found = subprocess.check_output(["node", "--version"], text=True) if shutil.which("node") else "v0"
    if tuple(map(int, found[1:].split(".")[:2])) < (22, 19):
        assert shutil.which("micromamba"), "These tests need Node 22.19 or later, or micromamba to fetch it."
        node = _built("node", 22, ["micromamba", "create", "-yq", "-p", "{folder}", "-c", "conda-forge", "nodejs=22"])
        monkeypatch.setenv("PATH", str(node / "bin"), prepend=os.pathsep)

    def build(name, packages):
        pinned = [f"{package}@{version}" for package, version in packages.items()]
        flags = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        return _built(name, json.dumps(packages), ["npm", "install", "--prefix", "{folder}", *flags, *pinned])

    return build
