"""The tables of a run's file. `started`, `ended` and `seconds` are wall times, and nothing else is."""

from typing import Any, Literal

from sqlalchemy import JSON
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

FORMAT = 2

Stop = Literal["finished", "left_early", "crashed", "timed_out", "call_limit", "context_overflow"]
"""How an attempt ended. One that has no stop was interrupted, and `--resume` makes it again."""
Outcome = Literal["ok", "error", "fault"]


class LogTable(SQLModel, registry=registry()):
    """A registry of its own, so that no name collides with a table of the user's."""


class Note(LogTable, table=True):
    """Something about the run as a whole, such as its answer key."""

    name: str = Field(primary_key=True)
    value: Any = Field(sa_type=JSON)


class Attempt(LogTable, table=True):
    """One waking of the agent for one session. A session's last attempt is graded, and all are costed."""

    id: int = Field(primary_key=True)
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


class Exchange(LogTable, table=True):
    """One turn, from being shown to being answered."""

    id: int = Field(primary_key=True)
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


class Call(LogTable, table=True):
    id: int = Field(primary_key=True)
    attempt: int | None
    exchange: int | None
    tool: str
    app: str | None
    """None for a tool that does not exist."""
    in_world: bool
    writes: bool
    """Whether the tool is one that can write."""
    arguments: Any = Field(sa_type=JSON)
    """With defaults filled in, if they were valid."""
    outcome: str
    reply: str
    shown: dict[str, list[int]] = Field(sa_type=JSON)
    """The record versions in the reply, under the name of the part shown. The whole is ""."""
    bases: list[int] = Field(sa_type=JSON)
    """The scripted versions behind those of `shown` that the run had changed."""
    told: list[int | str] = Field(sa_type=JSON)
    """The events, by number, and the user's words, by id, that a session tool passed on."""
    started: float
    seconds: float


class Write(LogTable, table=True):
    """One write of a call, in graded form. `before` is None for a creation and `after` for a deletion."""

    id: int = Field(primary_key=True)
    call: int
    kind: str
    key: str
    version: int
    incidental: bool
    before: dict[str, Any] | None = Field(sa_type=JSON)
    after: dict[str, Any] | None = Field(sa_type=JSON)


class Usage(LogTable, table=True):
    """What some model calls cost."""

    id: int = Field(primary_key=True)
    attempt: int | None
    exchange: int | None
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


class Blob(LogTable, table=True):
    """The content of a snapshot or of a file in one, kept once however often it recurs."""

    digest: str = Field(primary_key=True)
    content: bytes


class Chunked(LogTable, table=True):
    """A content that is too large for one blob. Format 1 has no such table, and keeps every content whole."""

    digest: str = Field(primary_key=True)
    chunks: str
    """The digest of a content that lists its blobs' digests in order, at 32 bytes each."""
