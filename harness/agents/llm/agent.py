"""`--agent llm`: a plain tool-using agent on any model that pydantic-ai can reach. This part imports none of it."""

import os
import re
from importlib.util import find_spec

from worldreplay.agents.function import run_in_thread
from worldreplay.agents.protocol import Agent, Ending, SessionContext
from worldreplay.environments.errors import Halted
from worldreplay.providers.apis import SPOKEN_BY
from worldreplay.providers.prices import Prices
from worldreplay.timelines.errors import InputError, missing_extra


class LlmAgent(Agent):
    needs_file_tools = True

    def __init__(self, model: str, prices: Prices | None = None) -> None:
        """`prices` are for the usage that it reports itself."""
        self.name, self.model, self.prices = f"llm {model}", model, prices or Prices()
        self.prices.split(self.model)
        provider = SPOKEN_BY.get(self._prefix)
        if not find_spec("pydantic_ai") or (provider and not find_spec(provider.name)):
            raise missing_extra("--agent llm needs Pydantic AI", "llm")
        if provider is None:
            self._check_other_provider()
        elif provider.configured_url() == provider.default_url and not os.environ.get(provider.key_variable):
            local = f"or {provider.variables[0]} for a server that needs no key"
            raise InputError(f"--model {self.model} needs a key. Set {provider.key_variable}, {local}.")

    def is_metered(self, asked: bool) -> bool:
        return self._prefix in SPOKEN_BY

    def run_session(self, context: SessionContext) -> Ending:
        from worldreplay.agents.llm.session import LlmSession

        session = LlmSession(self.model, self.prices, context)
        ending = run_in_thread(context, session.work)
        if session.outage:
            raise Halted(context.endpoint.run.halted or session.outage)
        return ending._replace(overflowed=True, detail=session.overflow) if session.overflow else ending

    @property
    def _prefix(self) -> str:
        return self.model.partition(":")[0]

    def _check_other_provider(self) -> None:
        from pydantic_ai.exceptions import UserError
        from pydantic_ai.models import infer_model

        try:
            infer_model(self.model)
        except (UserError, ImportError, ValueError) as error:
            cause = " ".join(str(error).split())
            if variable := re.match(r"Set the `(\w+)` environment variable", cause):
                cause = f"set {variable[1]}."
            elif cause.startswith("Unknown"):
                cause = "unknown provider. Use openai, openai-chat, anthropic, or another that pydantic-ai knows."
            raise InputError(f"--model {self.model}: {cause[0].lower()}{cause[1:]}") from None
