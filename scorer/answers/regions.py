"""What may follow a name after a comma and still be part of it: a country, a state, a company's form."""

import re
from functools import cache

from worldreplay.scorer.answers.passage import fold

_CONTINENTS = ("africa", "asia", "europe", "north america", "south america", "oceania", "scandinavia")
_OTHER_COUNTRIES = (
    "czechia", "england", "laos", "north macedonia", "northern ireland", "russia", "scotland", "slovakia",
    "south korea", "syria", "uae", "uk", "united states", "us", "usa", "wales",
)  # fmt: skip
_SUFFIX = re.compile(r"inc|ltd|llc|llp|plc|corp|co|gmbh|jr|sr|ph\.?d")


def qualifies(phrase: str, name: str) -> bool:
    """Only a larger region does: `Trondheim, Norway` is one place, and `Sweden, Norway` is two."""
    folded = fold(phrase).strip(" .").removeprefix("the ")
    return bool(_SUFFIX.fullmatch(folded)) or _sizes().get(folded, 0) > _least_size(fold(name))


def _least_size(name: str) -> int:
    """Two cities share their state's name."""
    return 0 if name in ("new york", "washington") else _sizes().get(name, 0)


@cache
def _sizes() -> dict[str, int]:
    from faker.providers.address import en, en_AU, en_CA, en_US  # It is slow to import, and seldom wanted.

    states = [*en_US.Provider.states, *en_US.Provider.states_abbr, *en_AU.Provider.states, *en_AU.Provider.states_abbr]
    provinces = [*en_CA.Provider.provinces, *en_CA.Provider.provinces_abbr]
    by_size = [[*states, *provinces], [*en.Provider.countries, *_OTHER_COUNTRIES], _CONTINENTS]
    return {fold(name): size for size, names in enumerate(by_size, start=1) for name in names}
