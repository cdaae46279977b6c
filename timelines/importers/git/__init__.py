"""A local repository, and its pull requests and issues as `gh` prints them, to a scenario."""

import re
from collections.abc import Sequence
from pathlib import Path

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.job import Job, run
from worldreplay.timelines.importers.exports.options import Options
from worldreplay.timelines.importers.git.commits import Commits, Earlier, account_of
from worldreplay.timelines.importers.git.gh import accounts_in, read_topics
from worldreplay.timelines.importers.git.topics import Topics
from worldreplay.timelines.importers.git_history import GitHistory
from worldreplay.timelines.importers.report import Imported
from worldreplay.timelines.times import from_micros


def import_git(path: Path, options: Options, repo: str | None = None, github: Sequence[Path] = ()) -> Imported:
    """`repo` is its name in the scenario, and `github` are files of `gh` JSON."""
    if repo is not None and not re.fullmatch(r"(?!\.+$)[\w.-]{1,100}", repo):
        raise InputError(f"--repo: {repo!r} is not a name of letters, digits, '.', '-' and '_', with no owner.")
    earlier = Earlier()

    def fill(job: Job) -> None:
        topics = read_topics(github, job.tally)
        since, until = options.since and from_micros(job.window.since), options.until and from_micros(job.window.until)
        history = GitHistory(path, repo, since or None, until or None)
        authors = [account_of(author) for author in history.authors()]
        job.people.enrol({account.key: account for account in [*authors, *accounts_in(topics, authors)]}.values())
        commits = Commits(job, history, earlier)
        commits.replay()
        Topics(job, history.repo, commits.ref(history.default_branch)).replay(topics)

    return run(path, options, earlier.note, fill)
