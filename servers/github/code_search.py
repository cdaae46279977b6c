"""Which files and commits a search finds. Like GitHub's, it covers default branches only."""

from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from worldreplay.environments.records import Person
from worldreplay.environments.view import View
from worldreplay.servers.github import queries
from worldreplay.servers.github.queries import Query, Test
from worldreplay.servers.repositories import ancestry, refs
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import SUBMODULE, Commit, TreeEntry

_LARGEST_SEARCHED = 384_000
_AROUND = 100
_MOST_FRAGMENTS = 2
_EXTENSIONS = {
    "c": "c h",
    "c#": "cs",
    "c++": "cc cpp cxx hpp h",
    "csharp": "cs",
    "javascript": "js jsx mjs cjs",
    "kotlin": "kt kts",
    "markdown": "md markdown",
    "python": "py pyi",
    "ruby": "rb",
    "rust": "rs",
    "shell": "sh bash zsh",
    "terraform": "tf",
    "text": "txt",
    "typescript": "ts tsx",
    "yaml": "yml yaml",
}
"""Any other language is taken to be its own extension, as Go and JSON are."""


class File(NamedTuple):
    repo: Repo
    path: str
    entry: TreeEntry
    text: str
    lowered: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def extension(self) -> str:
        return self.name.rpartition(".")[2].lower()


_FILE_TESTS: dict[str, Callable[[str], Test[File]]] = {
    **dict.fromkeys(("org", "user", "in", "is"), queries.anything),
    **dict.fromkeys(("content", "symbol"), lambda text: lambda file: text.lower() in file.lowered),
    "repo": lambda name: lambda file: queries.names_repository(name, file.repo.name),
    "path": lambda pattern: lambda file: fnmatchcase(f"/{file.path.lower()}", f"*{pattern.lower()}*"),
    "filename": lambda pattern: lambda file: fnmatchcase(file.name.lower(), f"*{pattern.lower()}*"),
    "extension": lambda name: lambda file: file.extension == name.lower().removeprefix("."),
    "language": lambda name: lambda file: file.extension in _EXTENSIONS.get(name.lower(), name.lower()).split(),
}


def files(view: View, text: str) -> list[tuple[File, list[str]]]:
    """Each with the fragments that match, and those with most matches first."""
    query = queries.parse(text, _FILE_TESTS)
    places = ",".join(queries.values(query, "in")) or "file,path"
    sought = [word.lower() for name in ("", "content", "symbol") for word in queries.values(query, name) if word]

    def holding(word: str) -> Test[File]:
        word = word.lower()
        return lambda file: (
            ("file" in places and word in file.lowered) or ("path" in places and word in file.path.lower())
        )

    found = filter(queries.matcher(query, {**_FILE_TESTS, "": holding}), _searched_files(view, query))
    ranked = sorted(found, key=lambda file: -sum(map(file.lowered.count, sought)))
    return [(file, _fragments(file, sought)) for file in ranked]


def commits(view: View, text: str) -> list[Commit]:
    def dated(role: str) -> Callable[[str], Test[Commit]]:
        def test(value: str) -> Test[Commit]:
            within = queries.period(view, value)
            return lambda commit: within(getattr(commit, role).at)

        return test

    tests: dict[str, Callable[[str], Test[Commit]]] = {
        **dict.fromkeys(("org", "user", "is"), queries.anything),
        **dict.fromkeys(("author", "author-email"), lambda login: written_by(view, login)),
        "": lambda words: lambda commit: words.casefold() in commit.message.casefold(),
        "repo": lambda name: lambda commit: queries.names_repository(name, commit.repo),
        "author-name": lambda name: lambda commit: name.casefold() in commit.author.name.casefold(),
        "author-date": dated("author"),
        "committer-date": dated("committer"),
        "hash": lambda start: lambda commit: commit.key.startswith(start.lower()),
        "merge": lambda flag: lambda commit: (len(commit.parents) > 1) == (flag == "true"),
    }
    query = queries.parse(text, tests)
    logs = (commit for repo, tip in _tips(view, query) for commit in ancestry.log(repo, tip))
    return list(filter(queries.matcher(query, tests), logs))


def written_by(view: View, login: str) -> Test[Commit]:
    """By a login, an email or a whole name."""
    person = view.get(Person, view.user if login == "@me" else login)
    wanted = {name.casefold() for name in (login, person and person.key, person and person.email) if name}

    def test(commit: Commit) -> bool:
        author = commit.author
        return any(name and name.casefold() in wanted for name in (author.handle, author.email, author.name))

    return test


def _tips(view: View, query: Query) -> Iterator[tuple[Repo, Commit]]:
    named = queries.values(query, "repo")
    for repository in refs.repositories(view):
        if not named or any(queries.names_repository(name, repository.key) for name in named):
            repo = Repo(view, repository.key)
            yield repo, refs.tip(repo, refs.default_branch(repo))


def _searched_files(view: View, query: Query) -> Iterator[File]:
    for repo, tip in _tips(view, query):
        for path, entry in repo.files(tip.tree):
            text = "" if entry.mode == SUBMODULE else repo.blob(entry).text
            text = text if len(text) <= _LARGEST_SEARCHED else ""
            yield File(repo, path, entry, text, text.lower())


def _fragments(file: File, sought: list[str]) -> list[str]:
    fragments: list[str] = []
    end = 0
    while len(fragments) < _MOST_FRAGMENTS and (hits := [n for w in sought if (n := file.lowered.find(w, end)) >= 0]):
        start, end = max(min(hits) - _AROUND, end), min(hits) + 2 * _AROUND
        fragments.append(file.text[start:end])
    return fragments
