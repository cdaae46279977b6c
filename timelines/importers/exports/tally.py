"""Keeping count of what an import read, kept, skipped and had to guess."""

from collections import Counter, defaultdict

from worldreplay.timelines.importers.report import Imported

_ALWAYS_COUNTED = ("people", "channels", "messages", "issues", "commits", "skipped")
_MOST_EXAMPLES = 5


class Tally:
    def __init__(self) -> None:
        self.read: Counter[str] = Counter()
        self.kept: Counter[str] = Counter(dict.fromkeys(_ALWAYS_COUNTED, 0))
        self.notes: list[str] = []
        self._skipped: Counter[str] = Counter()
        self._remarks: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)

    def skip(self, what: str, example: str = "", times: int = 1) -> None:
        """Something in the export is not in the scenario. `what` says why: "messages before --since"."""
        self._skipped[what] += times
        self._cite(what, example)

    def remark(self, what: str, example: str = "", times: int = 1) -> None:
        """Something was changed or guessed."""
        self._remarks[what] += times
        self._cite(what, example)

    def report(self) -> Imported:
        self.kept["skipped"] = self._skipped.total()
        skipped = [f"Skipped {what}: {self._many(what, times)}" for what, times in (+self._skipped).items()]
        remarks = [f"{what}: {self._many(what, times)}" for what, times in (+self._remarks).items()]
        return Imported([], self.kept, [*skipped, *remarks, *self.notes], read=self.read, skipped=+self._skipped)

    def _cite(self, what: str, example: str) -> None:
        examples = self._examples[what]
        if example and len(examples) <= _MOST_EXAMPLES and example[:120] not in examples:
            examples.append(example[:120])

    def _many(self, what: str, times: int) -> str:
        examples = self._examples[what]
        listed = ", ".join(examples[:_MOST_EXAMPLES]) + (", ..." if len(examples) > _MOST_EXAMPLES else "")
        return f"{times:,} ({listed})." if listed else f"{times:,}."
