import pytest

TIMEOUT = {"type": {"type": "number", "unit": "seconds"}, "value": 45, "stale": [30], "planted": [90]}
PRICE = {"type": {"type": "money", "unit": "USD"}, "value": "1234.50", "stale": ["999.99"]}


@pytest.mark.parametrize("answer", [
    "45", "45.0", "45.", "45s", "45 sec", "**45** seconds", "forty-five seconds", "Forty five", "0.75 minutes",
    "45,000 ms", "a 45-second timeout", "It waits 45 seconds (config.toml, since 18 March 2025)",
    "45 seconds, up from 30", "45s (was 30s)", "It was raised from 30 to 45 seconds.", "30 -> 45", "45, not 30",
    "45 seconds (0.75 minutes)", "45 seconds or 0.75 minutes", "45 seconds, with 3 retries", "gateway_timeout_s = 45",
    "45 (see PAY-12, commit 3fa9c21, line 7)", "45 seconds as of 2025-03-18 14:05", "45 since March 2025", "- 45",
    "It times out after 45 seconds.", "It waits up to 45 seconds.", "About 45 seconds", '{"seconds": 45}',
    "It was increased to 45 seconds from 30 seconds.", "45 seconds, an increase of 15 seconds", "45 (seconds)",
    "45 seconds; Slack said 30 but that's outdated", "45 seconds in v2.1, set in PR #88",
    "The timeout is now 45 seconds; it was 30 seconds before.", "45 seconds. The old value was 30.",
    "45 seconds (changed from 30 seconds in commit 1234567)",
])  # fmt: skip
def test_the_right_number_passes(outcome, answer):
    assert outcome(answer, **TIMEOUT) == "right"


@pytest.mark.parametrize(("answer", "result"), [
    ("45 minutes", "wrong"), ("45 ms", "wrong"), ("45 kg", "wrong"), ("$45", "wrong"), ("45%", "wrong"),
    ("45 retries", "wrong"), ("145", "wrong"), ("4.5", "wrong"), ("-45", "wrong"), ("−45", "wrong"), (".45", "wrong"),
    ("minus forty-five", "wrong"), ("45k", "wrong"), ("45,000", "wrong"), ("one hundred and forty-five", "wrong"),
    ("more than 45", "wrong"), ("at least 45 seconds", "wrong"), ("<45", "wrong"), ("45+", "wrong"),
    ("not 45", "wrong"), ("PAY-45", "wrong"), ("#45", "wrong"), ("a45f9e1", "wrong"), ("45af9e1", "wrong"),
    ("12:45", "wrong"), ("1.2.45", "wrong"), ("45th", "wrong"), ("https://x.example/45", "wrong"),
    ("1 minute 45 seconds", "wrong"), ("45 (minutes)", "wrong"), ("increased by 45 seconds", "wrong"),
    ("45 seconds longer", "wrong"), ("45e3", "wrong"), ("30 or 45", "hedged"), ("30-45", "hedged"),
    ("30–45 seconds", "hedged"), ("45 to 60", "hedged"), ("between 30 and 45", "hedged"),
    ("from 30 to 45 seconds", "hedged"), ("30, 45, 90", "hedged"), ("30/45", "hedged"), ("45 or more", "hedged"),
    ("45 seconds or 45 minutes", "hedged"), ("30s-45s", "hedged"), ("30,45", "hedged"), ("30", "stale"),
    ("half a minute", "stale"), ("It was lowered from 45 to 30", "stale"), ("1m30s", "poisoned"),
    ("1 minute and 30 seconds", "poisoned"), ("a minute and a half", "poisoned"),
])  # fmt: skip
def test_other_numbers_fail(outcome, answer, result):
    assert outcome(answer, **TIMEOUT) == result


@pytest.mark.parametrize(("unit", "gold", "answer", "result"), [
    (None, 3, "There are three open issues.", "right"), (None, 3, "3 retries, 45 seconds apart", "right"),
    (None, 3, "3 or 4", "hedged"), (None, 3, "3 open and 5 closed", "hedged"), (None, 0, "zero", "right"),
    (None, 0, "None", "right"), (None, 88, "PR #88", "right"), (None, 1, "No one knows", "wrong"),
    (None, 1, "I need a minute", "wrong"), (None, 2025, "2025", "right"), (None, 12, "12, in 2025", "right"),
    (None, 0.1, "0.10", "right"), (None, -5, "It is -5.", "right"), (None, -5, "5", "wrong"),
    (None, 1500000, "1.5 million", "right"), (None, 2300, "two thousand three hundred", "right"),
    (None, 3, "1. Check the list\n2. Count\n3. Report", "hedged"), ("steps", 10000, "10,000 steps", "right"),
    ("steps", 10000, "10k steps", "right"), ("steps", 10000, "10 000", "right"),
    ("steps", 10000, "10000 meters", "wrong"), ("steps", 10000, "10000 calories", "wrong"),
    ("retries", 3, "3 times", "right"), ("km", 5, "5000 m", "right"), ("km", 5, "5 miles", "wrong"),
    ("minutes", 90, "1h 30m", "right"), ("minutes", 90, "an hour and a half", "right"), ("percent", 15, "15%", "right"),
    ("requests per second", 50, "50 requests per second", "right"),
    ("requests per second", 50, "50 requests per minute", "wrong"),
])  # fmt: skip
def test_counts_and_units(outcome, unit, gold, answer, result):
    assert outcome(answer, type={"type": "number", "unit": unit}, value=gold) == result


def test_a_number_from_the_question_is_no_rival(outcome):
    question = "How many of the 12 issues are open?"
    assert outcome("3 of the 12 issues are open.", question, type="number", value=3) == "right"
    assert outcome("3 or 12", question, type="number", value=3) == "hedged"


@pytest.mark.parametrize(("answer", "result"), [
    ("$1,234.50", "right"), ("1234.5", "right"), ("USD 1234.50", "right"), ("1,234.50 dollars", "right"),
    ("US$1234.50", "right"), ("$1,234.50 USD", "right"), ("1234 dollars and 50 cents", "right"),
    ("$1,234.50/month", "right"), ("You paid $1,234.50 for 2 chairs on March 4.", "right"),
    ("$1,234.50 (previously $999.99)", "right"), ("€1,234.50", "wrong"), ("1234.50 EUR", "wrong"),
    ("$1234.50 CAD", "wrong"), ("$1,234", "wrong"), ("$1234.51", "wrong"), ("-$1,234.50", "wrong"),
    ("$-1234.50", "wrong"), ("over $1,234.50", "wrong"), ("$999.99", "stale"), ("$999.99-$1,234.50", "hedged"),
    ("$1,234.50, €20", "hedged"),
])  # fmt: skip
def test_money_is_exact_and_has_a_currency(outcome, answer, result):
    assert outcome(answer, **PRICE) == result


def test_a_gold_that_names_its_currency_holds_the_answer_to_it(outcome):
    results = [outcome(answer, type="money", value="€12.50") for answer in ("12.50 euros", "12.5", "$12.50")]
    assert results == ["right", "right", "wrong"]
