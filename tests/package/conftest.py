"""Environments that hold what an install would, made of links to the packages that are already here."""

import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement


@pytest.fixture(scope="session")
def needed():
    """The installed distributions that these requirements bring, by name."""

    def closure(requirements):
        found, seen, waiting = {}, set(), [(line, "") for line in requirements]
        while waiting:
            line, extra = waiting.pop()
            wanted = Requirement(line)
            if line in seen or (wanted.marker and not wanted.marker.evaluate({"extra": extra})):
                continue
            seen.add(line)
            package = distribution(wanted.name)
            found[package.name] = package
            waiting += [(each, extra) for each in package.requires or () for extra in ("", *wanted.extras)]
        return found

    return closure


@pytest.fixture(scope="session")
def environment(tmp_path_factory, needed):
    """A new virtual environment with these requirements and no other package, so that an undeclared import fails."""

    def create(requirements):
        home = tmp_path_factory.mktemp("venv")
        venv.create(home, symlinks=True)
        site = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
        for package in needed(requirements).values():
            for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (site / top).exists():
                    (site / top).symlink_to(package.locate_file(top))
        return home / "bin"

    return create
