"""What a compile has lately written, so that it seldom has to ask its file."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_BITS = 1 << 27
"""16 MB. After ten million keys, one new key in fourteen is looked for in vain."""


class Recent(dict[K, V | None]):
    """Gives None for a key that was never set, and fetches one that it has forgotten.

    Most keys that are asked for are about to be made. A Bloom filter of the forgotten ones rules those out.
    """

    def __init__(self, fetch: Callable[[K], V | None]) -> None:
        self._fetch = fetch
        self._forgotten = bytearray()

    def __missing__(self, key: K) -> V | None:
        bit = hash(key) % _BITS
        if self._forgotten and self._forgotten[bit >> 3] >> (bit & 7) & 1:
            self[key] = self._fetch(key)
            return self[key]
        return None

    def forget(self) -> None:
        """From now on, `fetch` must be able to find all that this has held."""
        self._forgotten = self._forgotten or bytearray(_BITS // 8)
        for key in self:
            bit = hash(key) % _BITS
            self._forgotten[bit >> 3] |= 1 << (bit & 7)
        self.clear()
