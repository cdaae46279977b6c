"""The model behind `--agent llm`. Where the meter is not in between, it retries and counts for itself."""

import os
import re
from collections.abc import Mapping

from genai_prices import Usage
from pydantic_ai import exceptions
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.providers import infer_provider_class
from pydantic_ai.settings import ModelSettings

from worldreplay.agents.protocol import SessionContext
from worldreplay.providers import backoff
from worldreplay.providers.apis import SPOKEN_BY
from worldreplay.providers.prices import Prices

_PASSING = (
    exceptions.ModelRateLimitError,
    exceptions.ModelUnavailableError,
    exceptions.ModelServerError,
    exceptions.ModelConnectionError,
)
_MENDS = {
    exceptions.ModelAuthenticationError: "Check the API key",
    exceptions.ModelQuotaExceededError: "Check the account's credit",
    exceptions.ModelNotFoundError: "Check the model's name. A server with no Responses API needs openai-chat:NAME",
}
_KEY_LIKE = re.compile(r"[\w*-]{32,}|\bsk-\S+")


def _connect(model: str, metered: Mapping[str, str]) -> Model:
    provider = SPOKEN_BY.get(model.partition(":")[0])
    if provider is None:
        return infer_model(model)
    given = {
        "base_url": metered.get(provider.variables[0]) or provider.configured_url(),
        "api_key": os.environ.get(provider.key_variable) or "none",
    }
    return infer_model(model, lambda _: infer_provider_class(provider.name)(**given))


class Patient(WrapperModel):
    def __init__(self, name: str, prices: Prices, context: SessionContext) -> None:
        super().__init__(_connect(name, context.environment))
        self.outage: str | None = None
        """Set while a call is being tried again."""
        self._has_replied = False
        self._name = name
        self._prices = prices
        self._run = context.endpoint.run
        self._metered = bool(context.environment) and name.partition(":")[0] in SPOKEN_BY

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        async for attempt in backoff.retrying(self._is_worth_retrying):
            with attempt:
                response = await super().request(messages, model_settings, model_request_parameters)
        self.outage, self._has_replied = None, True
        if not self._metered:
            self._report(response)
        return response

    def _is_worth_retrying(self, error: BaseException) -> bool:
        """The meter does its own retrying."""
        if self._metered or not isinstance(error, _PASSING):
            return False
        self.outage = self.explain(error)
        return True

    def is_to_blame(self, error: exceptions.ModelAPIError) -> bool:
        """Whether the model's own replies led to it, as they would again on a resume. If the first request is
        refused, the set-up is at fault."""
        refused = isinstance(error, exceptions.ModelRequestRejectedError) and not isinstance(error, tuple(_MENDS))
        return isinstance(error, exceptions.UnexpectedModelBehavior) or (refused and self._has_replied)

    def explain(self, error: exceptions.ModelAPIError) -> str:
        status = f"HTTP {error.status_code}" if isinstance(error, exceptions.ModelHTTPError) else type(error).__name__
        mend = next((mend for kind, mend in _MENDS.items() if isinstance(error, kind)), None)
        said = _KEY_LIKE.sub("***", " ".join(str(error.body or error.message).split()))[:300]
        return f"{self._name} failed with {status}. {mend}" if mend else f"{self._name} failed with {status}: {said}"

    def _report(self, response: ModelResponse) -> None:
        used = response.usage
        seller, name = self._prices.split(self._name)
        cost = self._prices.cost(Usage.from_raw(used), seller, response.model_name or name, name)
        self._run.record_usage(
            source="self-reported",
            model=response.model_name or name,
            input_tokens=used.input_tokens,
            output_tokens=used.output_tokens,
            cached_tokens=used.cache_read_tokens,
            cache_write_tokens=used.cache_write_tokens,
            reasoning_tokens=used.output_reasoning_tokens,
            cost_usd=cost if used.input_tokens else None,
        )
