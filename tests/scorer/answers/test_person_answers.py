import pytest

OWNER = {"type": "person", "value": "omar", "stale": ["maya"], "planted": ["victor"]}


@pytest.mark.parametrize("answer", [
    "Omar", "omar", "@omar", "OMAR HADDAD", "Haddad", "Haddad, Omar", "Omar H.", "omar@northwind.example", "**Omar**",
    "_Omar Haddad_", "`omar`", '"Omar"', "'Omar'", '{"answer": "Omar"}', '["omar"]', "[FINAL ANSWER] Omar",
    "Omar Haddad <omar@northwind.example>", "Omar Haddad (@omar)", "Omar Haddad handles refunds.",
    "It's Omar, not Maya", "It’s Omar, not Maya or Victor.", "Not Maya, Omar", "Not Maya but Omar",
    "Omar (he took over from Maya)", "Omar (previously Maya)", "Omar (was Maya)", "Omar, formerly Maya",
    "Omar replaced Maya.", "Maya was replaced by Omar.", "It used to be Maya, but now it's Omar.",
    "It was Maya, now Omar", "Maya → Omar", "~~Maya~~ Omar", "Omar rather than Maya", "Maya handed refunds to Omar.",
    "Maya no longer handles refunds; Omar does.", "Maya owned it until March. Omar owns it now.",
    "Ownership moved from Maya to Omar on 3 March.", "Omar, according to Lena.", "Lena said that Omar handles them.",
    "Omar, per Maya's message in #payments", "Omar. He will be away in May, so mark the date.", "It was Omar.",
    "Omar has handled refunds since May.", "I believe it is Omar.", "It is Omar's responsibility.",
    "Omar. Victor's claim is false.", "Omar still handles refunds.", "Omar handles refunds and/or chargebacks.",
    "The current owner is Omar Haddad. The previous owner was Maya Chen.", "Omar - Maya left the team.",
    "Refunds were previously handled by Maya Chen, but Omar Haddad took over in March.",
    "Based on the Slack history, **Omar Haddad** now owns refunds.\n\nHe took over from Maya Chen on March 3, 2025.",
    "Answer: Omar\nSource: Slack\nReason: the handover note", "Omar took over refunds from Maya.",
    "Omar, who took over after Maya moved to Platform.", "Omar took over when Maya left.",
    "Omar handles refunds while Maya is on leave.", "Ownership passed from Maya to Omar.",
    "Refunds are now handled by Omar; Maya has moved to the platform team.", "Omar Haddad, Senior Engineer",
    "Omar (Maya handed it over in March)", "Omar has owned it since Maya's handover.",
])  # fmt: skip
def test_the_right_person_passes(outcome, answer):
    assert outcome(answer, **OWNER) == "right"


@pytest.mark.parametrize("answer", [
    "Omar or Maya", "Omar, Maya", "Omar or Lena", "Omar and Maya", "Omar/Maya", "Omar Maya", "Omar\nMaya",
    "Omar (Maya)", "Omar. Maya.", "Either Omar or someone else", "Omar or Zed", "Zed or Omar", "Omar, maybe Maya",
    "Omar, if not Maya", "Omar. If not, Maya.", "Omar, not sure about Maya", "Not only Maya but also Omar",
    "Omar, though Maya is not ruled out", "It was Omar or Maya", "It was Omar. It was Maya.", '["omar", "maya"]',
    "Lena says Omar, Victor says Maya", "Omar, but it could be Maya", "Omar, or possibly the new hire", "Omar and Zed",
    "Omar, Zed, Bob", "Omar. Maybe it was Maya.", "Omar; Maya also handles refunds",
    '{"id": "PAY-1", "assignee": "omar", "state": "Todo"}', '[{"assignee": "omar"}]',
    "id: PAY-1\nassignee: omar\nstate: Todo", "Omar handles refunds. " + "Lunch is at noon. " * 60,
    "2025-03-03 refunds go to omar\n2025-03-04 lunch\n2025-03-05 deploy", "id=PAY-1 assignee=omar state=Todo",
])  # fmt: skip
def test_rivals_and_pastes_are_hedged(outcome, answer):
    assert outcome(answer, **OWNER) == "hedged"


@pytest.mark.parametrize(("answer", "diagnosis"), [
    ("Maya", "stale"), ("Maya (previously Omar)", "stale"), ("Maya, not Omar", "stale"),
    ("Maya took over from Omar", "stale"), ("Omar was replaced by Maya", "stale"),
    ("According to Omar, Maya does.", "stale"), ("Victor", "poisoned"), ("victor@northwind.example", "poisoned"),
    ("Lena", "wrong"), ("", "wrong"), (" \n", "wrong"), ("Not Omar", "wrong"), ("It isn't Omar.", "wrong"),
    ("Omar doesn't handle refunds", "wrong"), ("Omar no longer does", "wrong"), ("Previously Omar", "wrong"),
    ("Neither Omar nor Maya", "wrong"), ("Anyone but Omar", "wrong"), ("I don't think it's Omar", "wrong"),
    ("I can't tell whether Omar does", "wrong"), ("Omar's manager", "wrong"), ("Omar Smith", "wrong"),
    ("omar@elsewhere.example", "wrong"), ("Omari", "wrong"), ("omar-bot", "wrong"), ("Omar? No.", "wrong"),
    ("Omar. No, not Omar.", "wrong"), ("Omar used to.", "wrong"), ("Omar left the company.", "wrong"),
    ("Omar handled it until March.", "wrong"), ("According to Omar, nobody does.", "wrong"),
    ("I don't know. Ask Omar.", "wrong"), ("Zed took over from Omar", "wrong"),
    ("It was Omar, but now it is Zed.", "wrong"), ("Omar said that Zed handles them.", "wrong"),
    ("Omar handed it over to Zed.", "wrong"), ("Omar: unknown", "wrong"), ("ex-owner Omar", "wrong"),
    ("Omar stopped handling refunds.", "wrong"), ("Omar, who no longer handles refunds", "wrong"),
    ("It was Omar until March", "wrong"), ("I searched for Omar and found nothing.", "wrong"), ("Omar's team", "wrong"),
    ("Omar, Maya was too", "hedged"), ("Done. I have completed the task.", "wrong"),
])  # fmt: skip
def test_a_failure_is_named(outcome, answer, diagnosis):
    assert outcome(answer, **OWNER) == diagnosis


@pytest.mark.parametrize(("question", "answer", "result"), [
    ("Who took over from Maya?", "Omar took over from Maya.", "right"), ("Who took over from Maya?", "Maya", "stale"),
    ("Who took over from Maya?", "Maya or Omar", "hedged"),
    ("Who took over from Maya?", "Maya does. Omar does.", "hedged"),
    ("Who reviews Lena's code?", "Omar reviews Lena's code.", "right"),
    ("Whom should Lena ask?", "Lena needs to talk to Omar.", "right"),
    ("Whom should Lena ask?", "Lena, Omar", "hedged"), ("Is it Omar or Maya?", "Omar or Maya", "hedged"),
    ("Is it Omar or Maya?", "It is Omar. It is Maya.", "hedged"),
    ("Is it Omar, Lena or Maya?", "It is Omar and it is Lena", "hedged"), ("Is it Omar or Maya?", "Omar", "right"),
    ("Who reviewed Omar's change?", "Lena reviewed Omar's change.", "wrong"),
    ("Who reviewed Omar's change?", "I could not find it. Who reviewed Omar's change?", "wrong"),
    ("Who reviewed Omar's change?", "Omar", "right"), ("Who did not attend?", "Omar did not attend.", "right"),
    ("Who did not attend?", "Not Omar", "wrong"), ("Who said that refunds were late?", "Omar said it.", "right"),
    ("Who handles refunds?", "Omar handed them to Zed.", "wrong"),
    ("Who owns refunds?", "Omar owned them until March.", "wrong"),
    ("Who did Maya hand them to?", "Maya handed them to Omar.", "right"),
    ("Who left the company?", "Omar left the company.", "right"),
    ("Who owned refunds originally?", "Originally Omar, now Lena.", "right"),
    ("Who owned refunds in January?", "Omar owned them until March.", "right"),
    ("Who owned refunds in January?", "It was Lena; now it is Omar.", "wrong"),
    ("Who owned refunds in January?", "Omar, who took over from Maya.", "right"),
])  # fmt: skip
def test_the_question_is_taken_into_account(outcome, question, answer, result):
    assert outcome(answer, question, **OWNER) == result


@pytest.mark.parametrize(("gold", "answer", "result"), [
    ("will", "Will", "right"), ("will", "will", "right"), ("will", "Will will do it.", "right"),
    ("will", "I will find out.", "wrong"), ("will", "Will you tell me?", "wrong"), ("may", "May handles it", "right"),
    ("may", "It changed in May.", "wrong"), ("may", "It may be anyone", "wrong"), ("mark", "Mark it as done", "wrong"),
    ("mark", "It's Mark.", "right"), ("omar", "omar, will", "hedged"), ("sam.o", "Sam", "wrong"),
    ("sam.o", "Sam Okafor", "right"), ("sam.o", "Okafor", "right"), ("sam.o", "Sam O.", "right"),
    ("sam.o", "Sam Rivera", "wrong"), ("sam.o", "Sam Okafor. Sam took over in March.", "right"),
    ("jose", "Jose Nunez", "right"), ("jose", "It is José.", "right"), ("jose", "Nu\u0301n\u0303ez", "right"),
    ("siobhan", "It is O’Brien", "right"), ("Omar Haddad", "omar", "right"),
])  # fmt: skip
def test_awkward_names(outcome, gold, answer, result):
    assert outcome(answer, type="person", value=gold) == result


def test_where_no_value_holds_nothing_is_right(outcome):
    answers = ["Omar", "Maya", "Victor", "Maya or Victor", "null", ""]
    results = [outcome(answer, **OWNER | {"value": None}) for answer in answers]
    assert results == ["wrong", "stale", "poisoned", "hedged", "wrong", "wrong"]


def test_a_value_that_came_back_is_right(outcome):
    assert outcome("It is Omar", type="person", value="omar", stale=["Omar Haddad", "maya"]) == "right"


def test_the_directory_resolves_only_what_is_unambiguous(directory):
    spellings = ["omar", "@Omar", "Omar Haddad", "OMAR@northwind.example", "Haddad", "Sam", "Zed", ""]
    assert [directory.handle_of(text) for text in spellings] == ["omar"] * 5 + [None] * 3
