"""One instant, and what retention and privacy keep from the user at it."""

from collections import Counter
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from worldreplay.environments.records import Record
from worldreplay.environments.store import R
from worldreplay.environments.store.survey import Span
from worldreplay.results.viewer.atlas import Atlas

Hidden = Literal["expired", "private"]


class Tally(NamedTuple):
    """A private record that has also expired counts as expired."""

    shown: int
    expired: int
    private: int


class Sight:
    """With `everything`, what the user cannot see is shown too, and labelled."""

    def __init__(self, atlas: Atlas, at: datetime, everything: bool) -> None:
        self.atlas = atlas
        self.everything = everything
        self.view = atlas.compiled.view(at)
        self._history = atlas.compiled.world.history
        self.instant = self._history.instant(at)

    def hides(self, record: Record) -> Hidden | None:
        if (horizon := self.view.horizon(type(record))) and record.created_at < horizon:
            return "expired"
        return None if self.view.may_see(record.audience()) else "private"

    def shows(self, audience: str | None) -> bool:
        return self.everything or self.view.may_see(audience)

    def current(self, kind: type[R], key: str) -> R | None:
        """Whether or not it is hidden."""
        return self._history.get(kind, key, self.instant)

    def get(self, kind: type[R], key: str) -> R | None:
        return self.current(kind, key) if self.everything else self.view.get(kind, key)

    def span(self, kind: type[Record]) -> Span:
        return self.whole(kind) if self.everything else self._retained(kind)

    def whole(self, kind: type[Record]) -> Span:
        return self.atlas.survey.span(kind.kind, 1, self.instant.records, self.instant.event)

    def tally(self, kind: type[Record], parent: str | None = None) -> Tally:
        whole, retained = self.whole(kind), self._retained(kind)
        total = self.atlas.survey.count(whole, parent)
        kept = total if retained == whole else self.atlas.survey.count(retained, parent)
        private = self._private(kind, retained, parent).total() if kept else 0
        return Tally(total if self.everything else kept - private, total - kept, private)

    def parents(self, kind: type[Record]) -> Counter[str]:
        counts = self.atlas.survey.parents(self.span(kind), self.whole(kind))
        return counts if self.everything else counts - self._private(kind, self.span(kind), None)

    def _retained(self, kind: type[Record]) -> Span:
        horizon = self.view.horizon(kind)
        expired = self._history.instant(horizon - timedelta.resolution).records if horizon else 0
        return self.atlas.survey.span(kind.kind, expired + 1, self.instant.records, self.instant.event)

    def _private(self, kind: type[Record], span: Span, only: str | None) -> Counter[str]:
        restricted = self.atlas.restricted(kind)
        return Counter(
            parent
            for parent in (restricted if only is None else [only])
            for version, born, died, audience in restricted.get(parent, ())
            if not self.view.may_see(audience) and span.holds(version, born, died)
        )
