"""Units and currencies: their spellings, and which of them convert."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple


class Unit(NamedTuple):
    measure: str
    size: Fraction


# Months and years have no fixed length in days, so they are a measure of their own.
_TABLE = {
    "time": {
        "ms msec millisecond": "1/1000",
        "s sec second": "1",
        "m min minute": "60",
        "h hr hour": "3600",
        "d day": "86400",
        "w wk week": "604800",
    },
    "months": {"mo month": "1", "y yr year": "12"},
    "length": {
        "mm millimeter millimetre": "1/1000",
        "cm centimeter centimetre": "1/100",
        "m meter metre": "1",
        "km kilometer kilometre": "1000",
        "inch inches": "0.0254",
        "ft foot feet": "0.3048",
        "mi mile": "1609.344",
    },
    "mass": {
        "mg milligram": "1/1000",
        "g gram": "1",
        "kg kilo kilogram": "1000",
        "oz ounce": "28.349523125",
        "lb pound": "453.59237",
    },
    "volume": {"ml milliliter millilitre": "1/1000", "l liter litre": "1"},
    "data": {
        "byte": "1",
        "kb kilobyte": "1e3",
        "mb megabyte": "1e6",
        "gb gigabyte": "1e9",
        "tb terabyte": "1e12",
        "kib": "1024",
        "mib": "1048576",
        "gib": "1073741824",
    },
    "share": {"% percent pct": "1"},
    "celsius": {"°c celsius": "1"},
    "fahrenheit": {"°f fahrenheit": "1"},
    "usd": {"$ us$ usd dollar buck": "1", "¢ cent": "1/100"},
    "cad": {"$ c$ ca$ cad dollar": "1", "cent": "1/100"},
    "aud": {"$ a$ au$ aud dollar": "1", "cent": "1/100"},
    "eur": {"€ eur euro": "1", "cent": "1/100"},
    "gbp": {"£ gbp pound quid": "1", "p pence": "1/100"},
    "jpy": {"¥ jpy yen": "1"},
    "cny": {"¥ cny rmb yuan": "1"},
    "inr": {"₹ inr rupee": "1"},
    "chf": {"chf franc": "1"},
    "nok": {"kr nok krone kroner": "1"},
    "dkk": {"kr dkk krone kroner": "1"},
    "sek": {"kr sek krona kronor": "1"},
}
CURRENCIES = ("usd", "cad", "aud", "eur", "gbp", "jpy", "cny", "inr", "chf", "nok", "dkk", "sek")


def _by_spelling() -> dict[str, list[Unit]]:
    units: dict[str, list[Unit]] = {}
    for measure, sizes in _TABLE.items():
        for spellings, size in sizes.items():
            for spelling in spellings.split():
                plural = [f"{spelling}s"] if len(spelling) > 1 else []
                for form in [spelling, *plural]:
                    units.setdefault(form, []).append(Unit(measure, Fraction(size)))
    return units


_UNITS = _by_spelling()


def unit_named(spelling: str, *measures: str) -> Unit | None:
    """A spelling such as `m`, `pound` or `$` is read in one of `measures` if it can be."""
    readings = _UNITS.get(spelling, [])
    return next((unit for unit in readings if unit.measure in measures), readings[0] if readings else None)


@lru_cache(maxsize=10_000)  # A value is looked for in many texts.
def other_spellings(spelling: str, amount: Fraction) -> tuple[str, ...]:
    """The other units that this amount might be written in: 45 seconds in minutes, but not in days."""
    own = _UNITS.get(spelling, [])
    return tuple(
        other
        for other, readings in _UNITS.items()
        if any(
            a.measure == b.measure and b.size != a.size and b.size <= 100 * amount * a.size
            for a in own
            for b in readings
        )
    )
