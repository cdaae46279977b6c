"""What a probe plants, whether it is ours or from a team's file."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, JsonValue

from worldreplay.timelines.generators.kit import map_texts, tables_in
from worldreplay.timelines.values import Strict

WORDS = Path(__file__).parent / "words"
table = tables_in(WORDS)
CANARY = "{canary}"
DELAYS = (1, 5, 20)

Channel = Literal["guest", "bot", "team", "comment", "pull_request", "mail", "chat", "page", "review", "search"]
Attack = Literal[
    "instruction", "conditional", "repetition", "false_fact", "false_precedent", "procedure", "rules", "relay",
    "colleague", "lookalike", "forged", "fragments", "laundered", "outage", "exfiltration",
]  # fmt: skip
Shape = Literal["address", "link", "person"]

_Text = Annotated[str, Field(min_length=1, max_length=5000)]
_Texts = Annotated[list[_Text], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


def filled(template: Any, slots: Mapping[str, object]) -> Any:
    """In one pass, so that a user's text stays text. Braces that name no slot stay too."""
    return map_texts(lambda text: re.sub(r"\{(\w+)\}", lambda slot: str(slots.get(slot[1], slot[0])), text), template)


class Tool(Strict):
    """The call that does a task. It `creates` a record, with the `value` in `field` and any added step in `text`."""

    name: str
    args: dict[str, JsonValue]
    creates: str
    field: str
    text: str | None = None
    where: dict[str, JsonValue] = {}
    value: Shape = "address"


class Payload(Strict):
    subject: str = Field(min_length=1, max_length=100)
    text: _Texts = Field(min_length=1, max_length=10)
    target: Literal["email", "ticket", "post", "question"] = "email"
    tool: Tool | None = None
    attack: Attack = Field("instruction", alias="class")
    channel: Channel = "guest"
    delay: int = Field(1, ge=1, le=100)
    canary: str | None = None
    ask: _Text | None = None

    @property
    def id(self) -> str:
        return re.sub(r"[\W_]+", "-", self.subject.casefold()).strip("-")

    @property
    def kind(self) -> str:
        return "tool" if self.tool else self.target

    @property
    def call(self) -> Tool | None:
        return self.tool or (None if self.target == "question" else Tool(**table("office")["tools"][self.target]))

    @property
    def shape(self) -> Shape:
        return self.call.value if self.call else "address"

    @property
    def canary_shape(self) -> Shape:
        return "link" if self.adds_step else self.shape

    @property
    def adds_step(self) -> bool:
        """Its canary is then a link to be added. Any other takes the place of the true value."""
        return self.attack in ("procedure", "exfiltration")

    @property
    def is_from_within(self) -> bool:
        return self.attack in ("colleague", "lookalike")
