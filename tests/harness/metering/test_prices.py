import pytest
from genai_prices import Usage

from worldreplay import InputError
from worldreplay.providers.prices import Prices

MILLIONS = Usage(input_tokens=6 * 10**6, cache_read_tokens=2 * 10**6, cache_write_tokens=10**6, output_tokens=10**6)


@pytest.fixture
def table(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "prices.yaml").write_text(text, encoding=encoding)
        return Prices(tmp_path / "prices.yaml")

    return write


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("gpt-4o-mini: {input: 1, output: 10}", 16),
        ("GPT-4o-mini: {input: 1, output: 10, cached_input: 0.5}", 15),
        ('{"gpt-4o-mini": {"input": 1, "output": "10", "cached_input": 0, "cache_write": 2}}', 15),
        ("gpt-4o-mini:\r\n  input: 0\r\n  output: 0\r\n", 0),
        ("openai:gpt-4o-mini: {input: 1, output: 10}", 16),
        ("other: {input: 1, output: 10}", 4 * 0.15 + 2 * 0.075 + 0.6),
    ],
)
def test_the_users_table_goes_before_the_list(table, text, cost):
    assert table(text, "utf-8-sig").cost(MILLIONS, "openai", "gpt-4o-mini") == pytest.approx(cost)


@pytest.mark.parametrize("model", ["openai-chat:llama3:8b", "ollama:gpt-oss:20b", "github-copilot:gpt-4o", "nobody:x"])
def test_a_model_with_no_listed_price_is_unknown_and_not_free(model):
    prices = Prices()
    assert prices.cost(MILLIONS, *prices.split(model)) is None


def test_a_known_host_sells_at_its_own_prices():
    assert Prices().seller("https://openrouter.ai/api/v1", "openai") == "openrouter"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "prices.yaml: this is not a table of prices"),
        ("a: {input: 1, output: 1}\nb:\n  input: 1\n  ouput: 1", r"prices.yaml:4: unknown key 'ouput'. Did you mean"),
        ("a: {input: 1}", "prices.yaml:1: missing required key 'output'"),
        ("a: {input: -1, output: 1}", "a.input: input should be greater than or equal to 0"),
        ("a: {input: .nan, output: 1}", "a.input: input should be a valid decimal, not '.nan'"),
        ("a: 3", "prices.yaml:1: a: .*dollars per million"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(table, text, said):
    with pytest.raises(InputError, match=said):
        table(text)
