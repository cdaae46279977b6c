"""Version numbers, which are laid out so that every filter but `parent` is a range of the primary key.

    | kind | rank: the how-manyth record of the world this is | revision |

Records are ranked in the order of time. So an instant, a retention period and a kind are all bounds on the
number, in the table and in the search index alike, and no query steps over the future to reach the present.
A run's own versions are negative.
"""

_REVISION_BITS = 22
_RANK_BITS = 30

LAST_RANK = (1 << _RANK_BITS) - 2


def first_version(kind_number: int, rank: int) -> int:
    return (kind_number << _RANK_BITS | rank) << _REVISION_BITS


def version_range(kind_number: int, first_rank: int, last_rank: int) -> tuple[int, int]:
    return first_version(kind_number, first_rank), first_version(kind_number, last_rank + 1) - 1


def rank_of(version: int) -> int:
    return version >> _REVISION_BITS & (1 << _RANK_BITS) - 1


def kind_of(version: int) -> int:
    return version >> _REVISION_BITS + _RANK_BITS


def revision_of(version: int) -> int:
    return version & (1 << _REVISION_BITS) - 1
