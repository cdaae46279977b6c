"""All four libraries take a model's failure for an empty reply, and would lose the text. Here it fails the request."""

import re
from typing import Any

import openai

_OVERFLOW = re.compile(r"context.(length|window|size)|too (long|many tokens)|maximum context", re.IGNORECASE)
_MENDS = {
    400: ". It must take `temperature` and `max_tokens`",
    401: ". Check the API key",
    403: ". Check the API key",
    404: ". Check the model's name",
}


class ModelFailure(BaseException):
    """The status to reply with, and the cause. It is no `Exception`, so that it passes the libraries' handlers."""


def raise_model_failures() -> None:
    """From every client in this process. The provider's words may quote the key, and are left out."""
    request = openai.OpenAI.request

    def watched(*arguments: Any, **named: Any) -> Any:
        try:
            return request(*arguments, **named)
        except openai.APIStatusError as error:
            status = error.status_code
            if status in (400, 413) and _OVERFLOW.search(str(error)):
                raise ModelFailure(413, "its model's context overflowed") from None
            reply = 503 if status == 429 or status >= 500 else 424  # Only the first is asked again.
            raise ModelFailure(reply, f"its model failed with HTTP {status}{_MENDS.get(status, '')}") from None
        except openai.APIError:
            raise ModelFailure(503, "its model could not be reached") from None

    openai.OpenAI.request = watched
