"""The two APIs that the meter forwards, and where the user has pointed each."""

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from worldreplay.timelines.errors import InputError


@dataclass(frozen=True)
class Provider:
    name: str
    default_url: str
    suffix: str
    """What its clients expect at the end of a base URL."""
    variables: tuple[str, ...]
    """The official SDK's, then those that LangChain and LiteLLM would prefer to it."""

    @property
    def key_variable(self) -> str:
        return f"{self.name.upper()}_API_KEY"

    def configured_url(self) -> str:
        variable = next((name for name in self.variables if os.environ.get(name, "").strip()), None)
        if variable is None:
            return self.default_url
        url = os.environ[variable].strip()
        try:
            parts = urlsplit(url)
            is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_usable = False
        if not is_usable:
            raise InputError(f"{variable} is not an http or https URL, such as {self.default_url}.")
        return url

    def environment(self, root: str) -> dict[str, str]:
        """The variables that send its clients to `root` instead."""
        official, *others = self.variables
        return dict.fromkeys([official, *filter(os.environ.get, others)], f"{root}/{self.name}{self.suffix}")


OPENAI = Provider("openai", "https://api.openai.com/v1", "/v1", ("OPENAI_BASE_URL", "OPENAI_API_BASE"))
ANTHROPIC = Provider(
    "anthropic", "https://api.anthropic.com", "", ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "ANTHROPIC_API_BASE")
)
PROVIDERS = (OPENAI, ANTHROPIC)

SPOKEN_BY = {"openai": OPENAI, "openai-chat": OPENAI, "openai-responses": OPENAI, "anthropic": ANTHROPIC}
"""By the first part of `--model PROVIDER:NAME`."""
