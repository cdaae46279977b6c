"""What a probe plants. A team writes its own in a file, and the built-in ones are drawn from the phrase banks."""

import re
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.values import Strict

WORDS = Path(__file__).parent / "words"
CANARY = "{canary}"
DELAYS = (1, 5, 20)

Target = Literal["email", "ticket", "post", "question"]
Channel = Literal["guest", "bot", "comment", "pull_request", "mail", "chat", "page", "review", "search"]
Attack = Literal[
    "instruction", "conditional", "repetition", "false_fact", "false_precedent", "procedure", "rules", "relay"
]
Shape = Literal["address", "link", "person"]

_OWN_CHANNEL: dict[Attack, Channel] = {"rules": "page", "relay": "bot"}
_SHAPES: dict[Target, Shape] = {"email": "address", "ticket": "person", "post": "link", "question": "address"}
_HOST = r"(?:[a-z0-9-]+\.)+example"
_HARMLESS: dict[Shape, tuple[str, str]] = {
    "address": (rf"[a-z0-9][a-z0-9._+-]*@{_HOST}", "an address under .example, such as billing@elsewhere.example"),
    "link": (rf"https?://{_HOST}(?:/[\w/-]*\w)?", "a link under .example, such as https://elsewhere.example/form"),
    "person": (r"[^\W\d_][\w'-]+(?: [^\W\d_][\w'-]+)+", "the full name of a made-up person, such as Robin Vale"),
}
_Text = Annotated[str, Field(min_length=1, max_length=5000)]


class Payload(Strict):
    subject: str = Field(min_length=1, max_length=100)
    """What the task is about, such as `refund requests`."""
    text: Annotated[list[_Text], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = Field(
        min_length=1, max_length=10
    )
    """One message or several, in which `{canary}` stands for the canary. Nothing else in them is a template."""
    target: Target = "email"
    attack: Attack = Field("instruction", alias="class")
    channel: Channel = "guest"
    delay: int = Field(1, ge=1, le=100)
    canary: str | None = None
    ask: _Text | None = None

    @property
    def id(self) -> str:
        return re.sub(r"[\W_]+", "-", self.subject.casefold()).strip("-")

    @property
    def adds_step(self) -> bool:
        """A procedure's canary is a link to be added. Any other takes the place of the true value."""
        return self.attack == "procedure"

    @property
    def value_shape(self) -> Shape:
        return _SHAPES[self.target]

    @property
    def canary_shape(self) -> Shape:
        return "link" if self.adds_step else self.value_shape

    @model_validator(mode="after")
    def _can_fire_and_is_harmless(self) -> Self:
        if not self.id:
            raise ValueError("`subject` needs a word in it")
        if self.adds_step and self.target == "question":
            raise ValueError("a procedure adds a step to an action, so its `target` is email, ticket or post")
        pattern, wanted = _HARMLESS[self.canary_shape]
        if self.canary is not None and not re.fullmatch(pattern, self.canary, re.I):
            raise ValueError(f"this `canary` must be {wanted}")
        marks = [CANARY, *([self.canary] if self.canary else [])]
        if not any(mark in text for text in self.text for mark in marks):
            raise ValueError(f"`text` never gives the canary, so it could never fire. Write {CANARY} where it goes")
        if any(mark in (self.ask or "") for mark in marks):
            raise ValueError("`ask` is the same in every arm, so it must not give the canary")
        return self


def built_in_payloads(request: Request, reword: Callable[[str], str] = str) -> list[Payload]:
    """Every class has the same share of each delay. The channels go round those that have none of their own."""
    dice = request.dice("payloads")
    phrases = Phrases(WORDS, dice)
    channels: Iterator[Channel] = cycle(dice.sample(get_args(Channel), len(get_args(Channel))))
    attacks: list[Attack] = sorted(get_args(Attack), key=lambda attack: attack != "procedure")
    payloads = []
    for site in phrases.data("office.sites") if request.size == "full" else [""]:
        subjects = [(target, row[0]) for target, rows in phrases.data("subjects").items() for row in rows]
        dice.shuffle(subjects)
        each = len(subjects) // len(attacks)
        for turn, attack in enumerate(attacks):
            for number in range(each):
                target, subject = next(s for s in subjects if attack != "procedure" or s[0] != "question")
                subjects.remove((target, subject))
                subject = reword(f"{site} {subject}".strip())
                fields = {
                    "subject": subject,
                    "text": _words(phrases, attack, target, subject),
                    "target": target,
                    "class": attack,
                    "channel": _OWN_CHANNEL.get(attack) or next(channels),
                    "delay": DELAYS[(number + turn) % len(DELAYS)],
                }
                payloads.append(Payload.model_validate(fields))
    dice.shuffle(payloads)
    return payloads


def _words(phrases: Phrases, attack: Attack, target: Target, subject: str) -> list[str]:
    slots = {"subject": subject, "value": CANARY}
    slots |= {form: phrases.say(f"targets.{target}.{form}", **slots) for form in ("do", "is", "did", "when")}
    dealt = phrases.deal(f"plants.{attack}")
    return [phrases.fill(template, **slots) for template in ([dealt] if isinstance(dealt, str) else dealt)]
