"""A repository's events, with its authors as the scenario's people and its secrets taken out."""

import re
from base64 import b64decode
from collections import defaultdict
from hashlib import sha1
from typing import Any

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.exports.accounts import Account, email_in, folded, name_from
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.exports.people import SOMEONE
from worldreplay.timelines.importers.git_history import Author, GitHistory
from worldreplay.timelines.times import micros, parse_instant

_COMMIT = re.compile(r"(tree [0-9a-f]{40}\n(?:parent [0-9a-f]{40}\n)*author .*?)\n\n(.*)", re.DOTALL)
_SIGNATURE = re.compile(r"(author|committer) (.*?) ?<(.*)>(.*)")


def account_of(author: Author) -> Account:
    email = email_in(author.email)
    name = author.name or name_from(author.email) or "Nameless"
    # GitHub's stand-in addresses are "1234+login@users.noreply.github.com".
    username = re.sub(r"^\d+\+", "", email.partition("@")[0]).removesuffix("[bot]") if email else ""
    return Account(f"git:{folded(email or name)}", name, email, username, "bot" if name.endswith("[bot]") else "member")


class Earlier:
    """What a scenario already has of repositories. Its events are too large to keep."""

    def __init__(self) -> None:
        self.written: set[str] = set()
        """The repositories that were not imported."""
        self.commits: defaultdict[str, dict[str, str | None]] = defaultdict(dict)
        """For each repository, the branch of each commit, by its event's id."""
        self.refs: set[tuple[str, str, str]] = set()

    def note(self, event: Event) -> bool:
        repo = str(event.args.get("repo"))
        if (event.app, event.op) == ("git", "import_commit"):
            self.commits[repo][str(event.id)] = event.args.get("branch")
            self.refs.add((repo, "branch", str(event.args.get("branch"))))
        elif (event.app, event.op) == ("git", "import_ref"):
            self.refs.add((repo, str(event.args.get("kind")), str(event.args.get("name"))))
        elif event.app == "git":
            self.written.add(repo)
        return False


class Commits:
    def __init__(self, job: Job, history: GitHistory, earlier: Earlier) -> None:
        self._job, self._history, self._earlier = job, history, earlier
        self._had = earlier.commits[history.repo]

    def replay(self) -> None:
        job, history = self._job, self._history
        cut = job.options.since or job.options.until
        job.tally.read["commits"] = GitHistory(history.path).commits if cut else history.commits
        job.tally.skip("commits outside --since and --until", times=job.tally.read["commits"] - history.commits)
        shared = False
        for event in history.events(lambda author: job.people.handle(account_of(author).key), self._cleaned):
            shared |= self._add(event) in self._had
        if not shared and (self._had or history.repo in self._earlier.written):
            cause = f"it has another repository called {history.repo}. Give this one a name of its own with --repo."
            raise InputError(cause, job.options.into)
        job.tally.notes += history.warnings

    def ref(self, name: str) -> str:
        return redacted_name(self._job, name)

    def _add(self, event: Event) -> str | None:
        job, args = self._job, self._renamed(event.args)
        at, id = micros(parse_instant(event.at, job.zone)), None
        if event.op == "import_ref" and (args["repo"], args["kind"], args["name"]) in self._earlier.refs:
            return None
        if event.op == "import_commit":
            id = f"git:{args.get('sha') or _hash_of(args['raw'])}"
            if self._had.get(id, args.get("branch")) != args.get("branch"):
                job.tally.remark("Commits left on the branch that an earlier import found them on", id[4:11])
        gained = job.emit(at, f"git.{event.op}", event.actor, args, id=id, quiet=event.quiet)
        if id:
            job.count("commits", gained)
            job.people.activity[event.actor or ""] += 1
        return id

    def _renamed(self, args: dict[str, Any]) -> dict[str, Any]:
        if not self._job.redacts:
            return args
        names = {key: self.ref(args[key]) for key in ("branch", "default_branch", "name") if key in args}
        files = {"files": {self.ref(path): file for path, file in args["files"].items()}} if "files" in args else {}
        return args | names | files

    def _cleaned(self, text: str) -> str:
        if not (commit := _COMMIT.fullmatch(text)):
            return self._job.text(text, code=True)
        headers = commit[1].split("\n")
        if self._job.redacts:  # A signature, or a merged tag, names its maker too.
            headers = [self._signed(line) for line in headers if re.match("tree |parent |author |committer ", line)]
        return "\n".join([*headers, "", self._job.text(commit[2])])

    def _signed(self, line: str) -> str:
        if line.startswith(("tree ", "parent ")):
            return line
        role, name, email, when = (
            found.groups() if (found := _SIGNATURE.fullmatch(line)) else (line.split()[0], "", "", "")
        )
        people, key = self._job.people, account_of(Author(name.strip(), email.strip())).key
        if key not in people:
            return f"{role} {SOMEONE.name} <someone@example.com>{when}"
        member = people.members[people.handle(key)]
        return f"{role} {member.detail('name')} <{member.detail('email')}>{when}"


def redacted_name(job: Job, name: str) -> str:
    """A branch or a path, such as maya/refunds. It must gain no character that git refuses in a branch."""
    swapped = job.text(name, code=True) if job.redacts else name
    return swapped if " " in name else re.sub(r"[ \[\]]+", "-", swapped)


def _hash_of(raw: str | dict[str, str]) -> str:
    data = raw.encode() if isinstance(raw, str) else b64decode(raw["base64"])
    return sha1(b"commit %d\0%s" % (len(data), data), usedforsecurity=False).hexdigest()
