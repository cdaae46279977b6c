"""Real repositories, made by git itself, and the worlds that they import as."""

import json
import os
import re
import subprocess
from datetime import UTC, datetime

import pytest

import worldreplay
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.git_history import GitHistory
from worldreplay.timelines.writing import write_scenario

MORE = re.compile(r"\n\[More follows\. Call again with page=\d+\.\]$")
PAY = "".join(f"@step\ndef {name}():\n    check()\n    return '{name}'\n\n\n" for name in ("open", "charge", "close"))


class Real:
    """A work tree. `day` is the day of March 2025 on which a command runs."""

    def __init__(self, path):
        self.path = path

    def git(self, *args, day=1, who="Maya Rao"):
        identity = {
            "NAME": who,
            "EMAIL": f"{who.split()[0].lower()}@acme.example",
            "DATE": f"2025-03-{day:02}T12:00+05:30",
        }
        env = {f"GIT_{role}_{name}": value for role in ("AUTHOR", "COMMITTER") for name, value in identity.items()}
        done = subprocess.run(["git", *map(str, args)], cwd=self.path, env=os.environ | env, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().strip()

    def write(self, files):
        for name, content in files.items():
            file = self.path / name
            if content is None:
                file.unlink()
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def commit(self, day, message, files, who="Maya Rao"):
        self.write(files)
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "-m", message, day=day, who=who)
        return self.git("rev-parse", "HEAD")

    def clone(self, target, *options):
        self.git("clone", *options, self.path.as_uri(), target)
        return Real(target)


@pytest.fixture(scope="package", autouse=True)
def plain_git():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("GIT_")]:
            patch.delenv(name)
        for name, value in {
            "GIT_CONFIG_GLOBAL": os.devnull,
            "GIT_CONFIG_NOSYSTEM": "1",
            "LC_ALL": "C",
            "TZ": "UTC",
        }.items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="package")
def new_repo(tmp_path_factory):
    def make(*options):
        (path := tmp_path_factory.mktemp("real") / "shop").mkdir()
        Real(path).git("init", "--initial-branch=trunk", *options)
        return Real(path)

    return make


@pytest.fixture(scope="package")
def shop(new_repo):
    """It has a merge, a branch that is gone and one that is not, tags, renames, binaries and odd names."""
    real = new_repo()
    real.commit(1, "Start the shop", {"src/pay.py": PAY, "README.md": "Shop\n", "docs": "soon", "logo.png": b"\x89\0"})
    real.git("tag", "v0")
    real.commit(
        2, "Say more\n\nIn two\n\nparagraphs: é", {"naïve name.txt": "a\r\nb", "twin.txt": "a\r\nb"}, "Zoë Ångström"
    )
    real.git("checkout", "-b", "refunds")
    real.commit(
        3, "Refund", {"src/pay.py": PAY.replace("def close", "def refund():\n    check()\n\n\n@step\ndef close")}
    )
    real.git("checkout", "trunk")
    real.commit(4, "Make docs a folder", {"docs": None, "docs/a.md": "A\n", "logo.png": b"\x89\0\1"}, "Omar Haddad")
    real.git("merge", "--no-ff", "refunds", day=6)
    real.git("branch", "--delete", "refunds")
    real.git("checkout", "-b", "next/search")
    real.commit(7, "Search", {"src/search.py": "pass\n"})
    real.git("checkout", "trunk")
    moved = (real.path / "src/pay.py").read_text() + "# moved\n"
    real.write({"run.sh": "#!/bin/sh\n"})
    (real.path / "run.sh").chmod(0o755)
    (real.path / "link").symlink_to("run.sh")
    real.commit(8, "Move and remove", {"src/pay.py": None, "lib/pay.py": moved, "twin.txt": None, "empty": ""})
    real.git("tag", "--annotate", "v1", "-m", "One", day=10)
    real.git("branch", "release")
    real.commit(9, "Change nothing", {})
    return real


@pytest.fixture(scope="package")
def imported(tmp_path_factory):
    """Import a history, and open it at an instant. `git` gives a tool's whole reply, from all its pages."""

    def open_world(history, at=None, more=(), **options):
        history = history if isinstance(history, GitHistory) else GitHistory(history.path)
        folder = tmp_path_factory.mktemp("imported")
        sam = Event(at="1970-01-01", app="people", op="add", args={"handle": "sam", "name": "Sam"})
        keys = {"name": "real", "apps": ["git", "github"], "user": "sam"}
        write_scenario(folder, keys, [sam, *history.events(**options), *more])
        world = worldreplay.replay(folder, at=datetime(2025, 3, at, 23, tzinfo=UTC) if isinstance(at, int) else at)

        def git(tool, page=1, **args):
            text = world.call(tool, repo_path=f"/repos/{history.repo}", page=page, **args)
            return MORE.sub("", text) + git(tool, page + 1, **args) if MORE.search(text) else text

        world.git, world.folder = git, folder
        world.log = lambda: re.findall(r"^Commit: (\w{40})$", git("git_log", max_count=-1), re.MULTILINE)
        world.hub = lambda tool, **args: json.loads(world.call(f"github_{tool}", owner="x", repo=history.repo, **args))
        return world

    return open_world
