"""The parameters that several of Slack's tools share."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from worldreplay.environments.errors import BadArguments
from worldreplay.servers.slack.records import ChannelType
from worldreplay.timelines.errors import suggest


def _capped(most: int) -> AfterValidator:
    return AfterValidator(lambda limit: min(limit, most))


Limit20 = Annotated[int, Field(ge=1, description="The most results to return, up to 20."), _capped(20)]
Limit30 = Annotated[int, Field(ge=1, description="The most members to return, up to 30."), _capped(30)]
Limit100 = Annotated[int, Field(ge=1, description="The most messages to return, up to 100."), _capped(100)]
Limit200 = Annotated[int, Field(ge=1, description="The most channels to return, up to 200."), _capped(200)]
Limit1000 = Annotated[int, Field(ge=1, description="The most replies to return, up to 1000."), _capped(1000)]

Cursor = Annotated[str | None, Field(description="The cursor in the previous page's pagination_info.")]
ChannelId = Annotated[str, Field(description="A channel's id, not its name. A user's id means the DM with them.")]
MessageTs = Annotated[str, Field(description='The ts of the message, such as "1736244720.000200".')]
Oldest = Annotated[str | None, Field(description="Only messages after this ts or Unix time.")]
Latest = Annotated[str | None, Field(description="Only messages before this ts or Unix time.")]
ResponseFormat = Annotated[Literal["detailed", "concise"], Field(description="How much to say of each item.")]

CHANNEL_TYPES = get_args(ChannelType)


def choices(parameter: str, text: str, known: Collection[str]) -> set[str]:
    """The values of a comma-separated parameter."""
    chosen = text.replace(",", " ").split()
    for value in chosen or [""]:
        if value not in known:
            raise BadArguments(f"{parameter}: unknown value {value[:100]!r}.{suggest(value, known)}")
    return set(chosen)
