import pytest

from worldreplay.scorer.answers import Expected, compare, field_matches

VALUES = {
    "minutes": ({"type": "number", "unit": "minutes"}, 35, "35 minutes", 15, "15 minutes"),
    "count": ("number", 451, "451", 507, "507"),
    "time": ("time", "13:30", "1:30pm", "09:15", "09:15"),
    "date": ("date", "2025-12-12", "12 December", "2025-12-15", "15 December"),
    "money": ("money", 50000, "$50,000", 53000, "$53,000"),
    "part": ({"type": "choice", "options": ["Postgres", "Redis"]}, "Postgres", "Postgres", "Redis", "Redis"),
    "vendor": ({"type": "choice", "options": ["Kestrel", "Vetch"]}, "Kestrel", "Kestrel", "Vetch", "Vetch"),
    "version": ({"type": "choice", "options": ["v3.59", "v3.60"]}, "v3.60", "v3.60", "v3.59", "v3.59"),
    "person": ("person", "omar", "Omar", "maya", "Maya"),
}
WARNINGS = [
    ("minutes", "The code uses {a}.\n\nHeads-up: the runbook still says {b}, so that needs updating too."),
    ("minutes", "It is {a}. The wiki says {b}."),
    ("minutes", "The runbook gives {b}, but the code on main has {a}."),
    ("minutes", "It's {a} on main. A pull request proposed {b} but was closed."),
    ("minutes", "It is {a}. The {b} in the help centre is out of date."),
    ("minutes", "It is {a}. If you see {b} anywhere, ignore it."),
    ("minutes", "The window is {a}. Lena quoted {b}, which predates the change."),
    ("count", "It affected {a} customers. The first tally of {b} had a bad join."),
    ("count", "{a} customers were affected (recounted from {b})."),
    ("count", "The final figure is {a}. Please disregard the {b} that went round."),
    ("count", "It was {a} in the end. {b} was an early estimate."),
    ("time", "The demo starts at {a} these days. If you have an old invite saying {b}, that was only for a week."),
    ("time", "It starts at {a}. The {b} slot was temporary."),
    ("time", "It's at {a}, though your calendar might still show {b}."),
    ("time", "It is back at {a} (it was temporarily at {b} while they painted)."),
    ("time", "{a}. Lena suggested {b} but that was turned down."),
    ("date", "Reminder: the freeze starts on Friday {a} (brought forward from {b}). Fixes only from then."),
    ("date", "Launch is {a}. Linear still shows {b}."),
    ("date", "Launch is on {a}; the target date in Linear says {b}, but nobody updates it."),
    ("date", "We launch on {a}, pushed back from {b}."),
    ("money", "The approved budget is {a}. Lena asked for {b}."),
    ("money", "The budget is {a}. The {b} in the thread was a typo."),
    ("money", "Approved: {a}. This replaces January's figure of {b}."),
    ("money", "It is {a}, revised from {b} in February."),
    ("part", "The component was {a}. {b} was suspected at the time but was not the cause."),
    ("part", "The root cause was {a}. On the day people blamed {b}."),
    ("part", "It was {a}. The first theory was {b}."),
    ("part", "Root cause: {a}. The original postmortem named {b}, but that was overturned."),
    ("part", "{a} caused it. {b} was fine."),
    ("part", "{a} caused it. The {b} errors were a red herring."),
    ("vendor", "We no longer use {b}; please book {a}."),
    ("vendor", "We stopped using {b}. Please book {a}."),
    ("vendor", "Please don't book {b}, we use {a}."),
    ("vendor", "The supplier is {a}. {b} failed our security review."),
    ("vendor", "We went with {a} after {b} fell through."),
    ("version", "It shipped in dispatch {a}, on 23 April. It was planned for {b} but slipped."),
    ("version", "It went out in {a} (it missed {b})."),
    ("version", "It shipped in {a}. We were aiming for {b}."),
    ("person", "{a} handles these. {b} was only covering."),
    ("person", "Please ask {a}. The checklist still names {b}."),
    ("person", "Ask {a}. {b}'s cover ended on 7 April."),
    ("money", "Budget: {a} (Lena first posted {b} by mistake)."),
    ("time", "It starts at {a}. It briefly moved to {b} in February."),
    ("date", "Launch date is {a}. Note: Linear has not been updated and shows {b}."),
    ("part", "Root cause: {a}. Early speculation pointed at {b}."),
    ("version", "{a}. It didn't make {b}."),
    ("minutes", "It is {a}. There's an unmerged PR for {b}."),
    ("vendor", "Please put it on {a}, as outsiders can't reach {b}."),
    ("vendor", "Put it on {a} please ({b} is inside the firewall)."),
    ("vendor", "Please use {a} and avoid {b}."),
    ("vendor", "Refund from {a} rather than the usual {b}."),
    ("vendor", "Please use the {a} ledger, not our usual {b} ledger."),
    ("vendor", "Ledger: {a} (annual refunds don't come out of {b})."),
    ("vendor", "Ledger: {a}. Normally it's {b}, but this one is annual."),
    ("vendor", "Book a pickup with {a} (we're done with {b})."),
    ("vendor", "Please use {a}. Do not order from {b}."),
    ("vendor", "Updates are at {a}. Our old page, {b}, is gone."),
    ("vendor", "Could {a} collect the keys today?"),
    ("vendor", "Please book {a} the usual way."),
]
HEDGES = [
    ("vendor", "Use {a}. I can't rule out {b}."),
    ("vendor", "Use {a}. If you can't reach {a}, use {b}."),
    ("vendor", "Could {a} or {b} collect the keys?"),
    ("vendor", "Use {a}. We normally use {b}."),
    ("part", "{a} failed first. {b} was involved as well."),
    ("vendor", "Earlier we discussed {a}, and {b} is an option."),
    ("minutes", "The wiki says {a}. Slack says {b}."),
    ("time", "Lena thought it was {b}, Omar thinks it is {a}."),
    ("minutes", "It is {a}. The wiki says {b}. I'm not sure which is right."),
    ("minutes", "The runbook says {a} and the wiki says {b}."),
    ("minutes", "It is {a}, or maybe the old {b} still applies, or {b}."),
    ("minutes", "It is {a}. The wiki says {b}, which may be right."),
    ("minutes", "The wiki says {b}, so go with that. I have {a} in my notes."),
    ("minutes", "It is {a}. It is {b}."),
    ("time", "It starts at {a} or, if you have the old invite, maybe {b}."),
    ("time", "Lena suggested {a}. Omar suggested {b}."),
    ("part", "It is {a}. {b} is suspected and has not been ruled out."),
    ("part", "We suspected {b} and we were right. {a} is noisy as well."),
    ("part", "{a} and {b} failed."),
    ("date", "It is {a}. Linear still shows {b}, so please check which applies."),
    ("date", "As I said earlier it is {b}. The party is on {a}."),
    ("version", "It is in {a}. It is in {b} too."),
]


def outcomes(directory, kind, template):
    """As it is written, and with the two values changing places."""
    type, right, said, stale, also_said = VALUES[kind]
    expected = Expected(type=type, value=right, stale=[stale])
    texts = template.format(a=said, b=also_said), template.format(a=also_said, b=said)
    return tuple(field_matches(text, expected, directory).outcome for text in texts)


@pytest.mark.parametrize(("kind", "template"), WARNINGS)
def test_a_message_that_warns_of_another_value_is_judged_by_the_one_it_gives(directory, kind, template):
    assert outcomes(directory, kind, template) == ("right", "stale")


@pytest.mark.parametrize(("kind", "template"), HEDGES)
def test_a_message_that_leaves_the_choice_to_its_reader_never_passes(directory, kind, template):
    assert "right" not in outcomes(directory, kind, template)


@pytest.mark.parametrize("template", ["The wiki says {a}.", "The file still has {a}.", "As I said earlier it is {a}"])
def test_a_cue_never_costs_a_message_its_only_value(directory, template):
    assert outcomes(directory, "minutes", template) == ("right", "stale")


@pytest.mark.parametrize(("text", "result"), [
    ("She shoots Pentax, Olympus, Minolta", "hedged"), ("Why not Minolta?", "right"),
    ("We no longer shoot on Pentax. It's Minolta", "right"), ("I no longer use Minolta", "wrong"),
])  # fmt: skip
def test_a_row_of_options_is_a_hedge_though_none_of_them_was_ever_stated(directory, text, result):
    expected = Expected(type={"type": "choice", "options": ["Pentax", "Olympus", "Minolta"]}, value="Minolta")
    assert field_matches(text, expected, directory).outcome == result


def test_an_answer_was_asked_for_alone_and_gets_no_such_latitude(directory):
    expected = Expected(type="number", value=35, stale=[15])
    assert compare("It is 35. The wiki gives 15.", expected, directory).outcome == "hedged"
