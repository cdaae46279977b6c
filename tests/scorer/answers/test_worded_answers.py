import pytest

STATE = {"type": "choice", "options": ["Todo", "In Progress", "In Review", "Done", "Not Done", "Open"]}
PRIORITY = {"type": "choice", "options": ["low", "medium", "high", "very high"]}


@pytest.mark.parametrize(("type", "gold", "answer", "result"), [
    (STATE, "In Review", "in_review", "right"), (STATE, "In Review", "It is in review now.", "right"),
    (STATE, "In Review", "It moved from In Progress to In Review.", "right"),
    (STATE, "In Review", "In Progress", "wrong"), (STATE, "In Review", "In Progress / In Review", "hedged"),
    (STATE, "Done", "Done.", "right"), (STATE, "Done", "Not Done", "wrong"), (STATE, "Done", "It isn't done", "wrong"),
    (STATE, "Done", "not yet done", "wrong"), (STATE, "Done", "almost done", "wrong"),
    (STATE, "Not Done", "It isn't done.", "right"), (STATE, "Not Done", "Done", "wrong"),
    (STATE, "Not Done", "Done, Not Done", "hedged"), (STATE, "Done", "Done. I have completed the task.", "wrong"),
    (STATE, "Done", "Done. I closed it yesterday.", "right"), (STATE, "Open", "I will open the ticket", "wrong"),
    (STATE, "Done", "It is Done; I had to open the ticket to see.", "right"),
    (STATE, "Done", "All done!", "wrong"), (STATE, "Done", "OK, done.", "wrong"), (STATE, "Done", "I'm done", "wrong"),
    (STATE, "Done", "Task done. Thanks!", "wrong"), (STATE, "Done", "The task is done.", "right"),
    (PRIORITY, "high", "High priority", "right"), (PRIORITY, "high", "very high", "wrong"),
    (PRIORITY, "low", "Low, with high confidence", "right"), (PRIORITY, "high", "low medium high", "hedged"),
    (PRIORITY, "high", "medium-high", "wrong"), (PRIORITY, "high", "highly unclear", "wrong"),
    ({"type": "choice", "options": ["A", "B"]}, "B", "B is a better fit", "right"),
    ({"type": "choice", "options": ["C", "C++", "C#"]}, "C", "It is C++", "wrong"),
])  # fmt: skip
def test_choices(outcome, type, gold, answer, result):
    assert outcome(answer, type=type, value=gold) == result


@pytest.mark.parametrize(("answer", "result"), [
    ("trondheim", "right"), ("Trondheim, Norway", "right"), ("The offsite is in Trondheim.", "right"),
    ("Trondheim (Norway)", "right"), ("Yes, Trondheim", "right"), ("Location: **Trondheim**", "right"),
    ("Trondheim, not Oslo", "right"), ("It moved from Lisbon to Trondheim.", "right"),
    ("In Trondheim, I think", "right"), ("According to the planning doc, Trondheim.", "right"),
    ("Trondheim. Lena booked it last week.", "right"), ("It is in Trondheim and starts on Monday.", "right"),
    ("Trondheim (previously Lisbon)", "right"), ("Oslo or Trondheim", "hedged"), ("Trondheim or Oslo", "hedged"),
    ("Oslo, Bergen, Trondheim", "hedged"), ("Trondheim, Oslo, Bergen", "hedged"), ("Oslo / Trondheim", "hedged"),
    ("Oslo/Trondheim", "hedged"), ("Oslo, Trondheim", "hedged"), ("Trondheim and Oslo", "hedged"),
    ("- Oslo\n- Trondheim", "hedged"), ("1. Trondheim\n2. Oslo", "hedged"), ("Trondheim; Oslo", "hedged"),
    ("Trondheim, maybe Oslo", "hedged"), ("It is in Oslo, Bergen, or Trondheim.", "hedged"),
    ("Trondheim, Lisbon", "hedged"), ("It is one of Oslo, Trondheim", "hedged"),
    ("Trondheim, Norway or Oslo, Norway", "hedged"), ("The offsite is in Oslo. The offsite is in Trondheim.", "hedged"),
    ("Oslo Bergen Trondheim", "hedged"), ("oslo bergen trondheim", "hedged"),
    ("It could be Oslo. It could be Trondheim.", "hedged"), ('{"city": "Trondheim", "month": "June"}', "hedged"),
    ("Lisbon", "stale"), ("Trondheimsfjord", "wrong"), ("Not Trondheim", "wrong"),
    ("Oslo (previously Trondheim)", "wrong"), ("Oslo", "wrong"), ("They chose Trondheim over Lisbon.", "right"),
    ("Oslo - Trondheim - Bergen", "hedged"), ("Trondheim (Oslo, Bergen)", "hedged"),
    ("Options: Trondheim, Oslo", "hedged"), ("Oslo (Trondheim)", "hedged"), ("Trondheim was cancelled", "wrong"),
    ("Trondheim, Oslo", "hedged"), ("trondheim, oslo", "hedged"), ("Trondheim, San Diego.", "hedged"),
    ("Trondheim, Norway, Oslo, Norway", "hedged"), ("Trondheim. Oslo.", "hedged"), ("Trondheim! Oslo!", "hedged"),
    ("Trondheim, Norway, Europe", "right"), ("trondheim, norway", "right"), ("Trondheim, downtown", "right"),
    ("Trondheim, June", "right"), ("Trondheim. Good luck!", "right"), ("Trondheim. Enjoy!", "right"),
    ("Trondheim. Pack warm clothes.", "right"), ("Good question. Trondheim", "right"),
    ("It is in Oslo, and Lena lives in Trondheim", "wrong"), ("Lena lives in Trondheim, but it is in Oslo.", "wrong"),
    ("Oslo. Lena lives in Trondheim.", "wrong"), ("Oslo, because Trondheim costs more", "wrong"),
    ("It is in Trondheim, and Lena lives in Oslo", "right"), ("It is in June, and we meet in Trondheim.", "right"),
    ("It is in Norway, and Lena booked a hotel in Trondheim", "right"), ("Easy. Lena picked Trondheim.", "right"),
    ("It is in Slack: Lena announced Trondheim.", "right"), ("It is in Slack, and Lena wrote Trondheim.", "right"),
    ("Lena chose Trondheim", "right"), ("Trondheim, obviously", "right"),
    ("It was Trondheim, now Oslo.", "wrong"), ("Oslo (was Trondheim)", "wrong"),
])  # fmt: skip
def test_text(outcome, answer, result):
    assert outcome(answer, type="text", value="Trondheim", stale=["Lisbon"]) == result


@pytest.mark.parametrize(("gold", "stale", "answer", "result"), [
    ("York", "Leeds", "New York", "wrong"), ("New York", "York", "It is in New York.", "right"),
    ("York", "New York", "It is in new york.", "stale"), ("v2.1", "v2", "We are on v2.1.", "right"),
    ("v2.1", "v2", "v2.1.3", "wrong"), ("Tromsø", "Oslo", "It's Tromso", "right"),
    ("42", "Answer: 42", "Answer: 42", "stale"), ("東京", "大阪", "東京です", "right"),
    ("To Be or Not to Be", "Up", "The film is 'To Be or Not to Be'.", "right"),
    ("The Hobbit", "Dune", "Hobbit", "right"), ("Salt & Straw", "Dune", "salt and straw", "right"),
    ("config.toml", "a.ini", "It is in src/config.toml", "right"),
    ("oat milk", "soy milk", "You prefer oat milk these days.", "right"), ("#payments", "#ops", "payments", "right"),
    ("Austin", "Reno", "Austin, TX", "right"), ("New York", "Reno", "New York, NY", "right"),
    ("Sweden", "Peru", "Sweden, Norway", "hedged"), ("Acme", "Initech", "Acme, Inc.", "right"),
    ("oat milk", "tea", "oat milk, soy milk", "hedged"), ("oat milk", "tea", "Oat milk. Good luck!", "right"),
    ("oat milk", "tea", "It is soy milk, and Lena drinks oat milk", "wrong"),
    ("Postgres", "MySQL", "It is Redis, while billing runs Postgres", "wrong"),
    ("Postgres", "MySQL", "Use Postgres.", "right"), ("Postgres", "MySQL", "Probably Postgres", "right"),
])  # fmt: skip
def test_text_is_matched_whole(outcome, gold, stale, answer, result):
    assert outcome(answer, type="text", value=gold, stale=[stale]) == result


@pytest.mark.parametrize(("answer", "means"), [
    ("Yes", True), ("true", True), ("Yes, it shipped with no problems.", True), ("The answer is yes.", True),
    ("**Yes** — Maya is not involved.", True), ("Correct.", True), ("It is.", True), ("No", False), ("False.", False),
    ("No, it did not ship.", False), ("No it hasn't", False), ("That's not true.", False), ("Nope", False),
    ("No - Omar does.", False), ("It isn't.", False), ("No longer.", False), ("No. 3 tests still fail.", False),
    ("Yes, it was merged or closed.", True), ("Done. I have completed the task.", None), ("I don't know", None),
    ("No idea", None), ("No information was found.", None), ("Yes and no", None), ("yes/no", None), ("Maybe", None),
    ("Yes. No.", None), ("true or false", None), ("I can't confirm that it is true", None), ("No, I don't know", None),
    ("Yesterday", None), ("Not sure", None), ("", None), ("Yes, or maybe not", None),
])  # fmt: skip
def test_yes_and_no(outcome, answer, means):
    passed = [gold for gold in (True, False) if outcome(answer, type="boolean", value=gold) == "right"]
    assert passed == ([] if means is None else [means])


@pytest.mark.parametrize(("gold", "answer", "result"), [
    ("The fix was reverted.", "the fix  was reverted", "right"), ("Done", "[FINAL ANSWER] done.", "right"),
    ("alice, bob", "**Final Answer:** Alice,Bob", "right"), ("It's a follow-up", "“It’s a follow up”", "right"),
    ("use retry_count", "Use `retry_count`!", "right"), ("very slow", "**very** slow", "right"), ("Done", "", "wrong"),
    ("Done", "[FINAL ANSWER]", "wrong"), ("Done", "Finished", "unsettled"), ("Done", "Not done", "unsettled"),
    ("1.5", "15", "unsettled"), ("1.5", "1,5", "unsettled"), ("1.5", "1 5", "unsettled"), ("5", "-5", "unsettled"),
    ("5", ".5", "unsettled"), ("$5", "-$5", "unsettled"), ("5", "5%", "unsettled"), ("x > 3", "x < 3", "unsettled"),
    ("a = b", "a != b", "unsettled"), ("ready", "!ready", "unsettled"), ("C", "C++", "unsettled"),
    ("2^3", "23", "unsettled"), ("10²", "102", "unsettled"), ("No changes needed", "No, changes needed", "unsettled"),
    ("A", "A-", "unsettled"), ("3 - 2", "3 2", "unsettled"), ("?", "!", "unsettled"), ("x-1", "x 1", "unsettled"),
])  # fmt: skip
def test_prose_is_settled_only_where_that_is_safe(outcome, gold, answer, result):
    assert outcome(answer, type="prose", value=gold) == result
