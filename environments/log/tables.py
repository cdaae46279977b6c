"""The tables of a run's file. `started`, `ended` and `seconds` are wall times, and nothing else is."""

from types import NoneType, UnionType
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict

FORMAT = 2

Stop = Literal["finished", "left_early", "crashed", "timed_out", "call_limit", "context_overflow"]
"""How an attempt ended. One that has no stop was interrupted, and `--resume` makes it again."""
Outcome = Literal["ok", "error", "fault"]

_COLUMN_TYPES: dict[object, str] = {int: "INTEGER", float: "FLOAT", bool: "BOOLEAN", str: "VARCHAR", bytes: "BLOB"}


class LogTable(BaseModel):
    """A row of the table that has its class's name. The first field is the key, and lists and dicts are JSON."""

    model_config = ConfigDict(defer_build=True)

    @classmethod
    def column_types(cls) -> dict[str, str]:
        return {name: _column_type(field.annotation) for name, field in cls.model_fields.items()}


def _column_type(annotation: object) -> str:
    if isinstance(annotation, UnionType):
        [annotation] = set(get_args(annotation)) - {NoneType}
    return _COLUMN_TYPES.get(annotation, "JSON")


class Note(LogTable):
    """Something about the run as a whole, such as its answer key."""

    name: str
    value: Any


class Attempt(LogTable):
    """One waking of the agent for one session. A session's last attempt is graded, and all are costed."""

    id: int
    session: str
    started: float
    ended: float | None = None
    stop: str | None = None
    detail: str | None = None
    """What the agent printed or raised, if it failed."""
    kept: bool | None = None
    """Whether its app and memory writes last into the next session."""
    overlay: str | None = None
    memory_before: str | None = None
    memory_after: str | None = None
    """These three are digests of blobs."""


class Exchange(LogTable):
    """One turn, from being shown to being answered."""

    id: int
    attempt: int
    kind: str
    """`feed`, `remark`, `task`, `read_back` or `reaction`."""
    turn: str | None
    started: float
    ended: float | None = None
    answer: str | None = None
    abstain: bool | None = None
    note: str | None = None

    @property
    def is_malformed(self) -> bool:
        """Whether it ended because too many of its answers were refused."""
        return self.ended is not None and self.answer is None


class Call(LogTable):
    id: int
    attempt: int | None
    exchange: int | None
    tool: str
    app: str | None
    """None for a tool that does not exist."""
    in_world: bool
    writes: bool
    """Whether the tool is one that can write."""
    arguments: Any
    """With defaults filled in, if they were valid."""
    outcome: str
    reply: str
    shown: dict[str, list[int]]
    """The record versions in the reply, under the name of the part shown. The whole is ""."""
    bases: list[int]
    """The scripted versions behind those of `shown` that the run had changed."""
    told: list[int | str]
    """The events, by number, and the user's words, by id, that a session tool passed on."""
    started: float
    seconds: float


class Write(LogTable):
    """One write of a call, in graded form. `before` is None for a creation and `after` for a deletion."""

    id: int
    call: int
    kind: str
    key: str
    version: int
    incidental: bool
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class Usage(LogTable):
    """What some model calls cost."""

    id: int = 0
    attempt: int | None = None
    exchange: int | None = None
    """None of these is set for a judge's calls, which are no part of a run."""
    purpose: str
    """`feed`, `tasks`, `memory`, `user` or `judge`."""
    source: str
    """`self-reported` or `metered`."""
    model: str
    input_tokens: int
    output_tokens: int
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    """These two are part of `input_tokens`, and None where nobody told them apart."""
    reasoning_tokens: int | None = None
    """Part of `output_tokens`."""
    cost_usd: float | None


class Blob(LogTable):
    """The content of a snapshot or of a file in one, kept once however often it recurs."""

    digest: str
    content: bytes


class Chunked(LogTable):
    """A content that is too large for one blob. Format 1 has no such table, and keeps every content whole."""

    digest: str
    chunks: str
    """The digest of a content that lists its blobs' digests in order, at 32 bytes each."""


def schema() -> str:
    """Makes the tables that a file lacks."""
    statements = []
    for table in (Note, Attempt, Exchange, Call, Write, Usage, Blob, Chunked):
        key, *others = (f'"{name}" {type}' for name, type in table.column_types().items())
        columns = ", ".join([f"{key} PRIMARY KEY", *others])
        statements.append(f'CREATE TABLE IF NOT EXISTS "{table.__name__.lower()}" ({columns});')
    return "".join(statements)
