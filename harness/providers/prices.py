"""Dollars for tokens: from the user's table, or else from the list that genai-prices ships. Nothing is fetched."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from genai_prices import Usage, calc_price
from genai_prices.data_snapshot import get_snapshot
from genai_prices.types import ModelPrice
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from worldreplay.providers.apis import SPOKEN_BY
from worldreplay.providers.usage import Bill
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError, explain

PerMillion = Annotated[Decimal, Field(ge=0, le=10**6)]

TOOL_FEES = {"web_search": 10.0, "file_search": 2.5}
"""Dollars per thousand uses, at OpenAI and Anthropic. Other hosted tools are billed by what no reply states."""
_EXAMPLE = "Give dollars per million tokens, as in `my-model: {input: 0.5, output: 2}`."


class Price(BaseModel):
    model_config = ConfigDict(extra="forbid")

    input: PerMillion
    output: PerMillion
    cached_input: PerMillion | None = None
    cache_write: PerMillion | None = None

    def of(self, usage: Usage) -> Decimal:
        price = ModelPrice(
            input_mtok=self.input,
            output_mtok=self.output,
            cache_read_mtok=self.cached_input,
            cache_write_mtok=self.cache_write,
        )
        return price.calc_price(usage)["total_price"]


class Prices:
    def __init__(self, table: Path | None = None) -> None:
        self._table = _read_table(table) if table else {}
        self._listed = get_snapshot()
        self.knows = lru_cache(self._knows)

    def seller(self, url: str, otherwise: str) -> str:
        """Whose list prices apply at a URL. An unknown host is taken for a gateway to the maker of its API."""
        try:
            return self._listed.find_provider(None, None, url).id
        except LookupError:
            return otherwise

    def split(self, model: str) -> tuple[str, str]:
        """The seller and the name of a `--model PROVIDER:NAME`."""
        prefix, _, name = model.partition(":")
        if not prefix or not name:
            raise InputError(f"--model takes PROVIDER:NAME, such as openai:gpt-6-luna, not {model!r}.")
        provider = SPOKEN_BY.get(prefix)
        return self.seller(provider.configured_url(), provider.name) if provider else prefix, name

    def cost(self, usage: Usage, seller: str, *names: str, terms: Mapping[str, str] | None = None) -> float | None:
        """None if none of a model's `names` has a price. `terms` are such as the service tier."""
        try:
            for name in map(str.casefold, names):
                if price := self._table.get(name) or self._table.get(f"{seller}:{name}"):
                    return float(price.of(usage))
            return next((cost for name in names if (cost := _listed(usage, seller, name, terms)) is not None), None)
        except ValueError:  # The counts contradict each other.
            return None

    def of_bill(self, bill: Bill, seller: str, *names: str, terms: Mapping[str, str] | None = None) -> float | None:
        """What the reply says that it cost, or else each part at its own model's price, and the tools' fees."""
        if bill.charged_usd is not None:
            return bill.charged_usd
        costs = [
            self.cost(usage, seller, *(names if model in (None, *names) else [str(model)]), terms=terms)
            for model, usage in bill.parts
        ]
        if not costs or None in costs or bill.tools.keys() - TOOL_FEES.keys():
            return None
        fees = sum(uses * TOOL_FEES[tool] / 1000 for tool, uses in bill.tools.items())
        return sum(filter(None, costs)) + fees + bill.surcharge_usd

    def context_window(self, seller: str, name: str) -> int | None:
        try:
            return self._listed.find_provider_model(name, None, seller, None)[1].context_window
        except LookupError:
            return None

    def _knows(self, seller: str, name: str) -> bool:
        return self.cost(Usage(input_tokens=1), seller, name) is not None


def _listed(usage: Usage, seller: str, name: str, terms: Mapping[str, str] | None) -> float | None:
    try:
        found = calc_price(usage, name, provider_id=seller, price_context=terms)
    except LookupError:
        return None
    # The list also names models that it has no price for.
    return float(found.total_price) if found.model_price != ModelPrice() or name.endswith(":free") else None


def _read_table(path: Path) -> dict[str, Price]:
    file = YamlFile(path)
    if not isinstance(file.data, dict) or not file.data:
        raise InputError(f"this is not a table of prices. {_EXAMPLE}", path)
    try:
        table = TypeAdapter(dict[str, Price]).validate_python({str(name): row for name, row in file.data.items()})
    except ValidationError as error:
        location, cause = explain(error, Price.model_fields)
        raise file.error(location, f"{cause} {_EXAMPLE}") from None
    return {re.sub(r"^openai-\w+:", "openai:", name.casefold()): price for name, price in table.items()}
