"""How a memory's words are read, after the courier has changed from Kestrel to Osprey."""

import json

import pytest

from worldreplay.scorer.answers import Expected
from worldreplay.scorer.hygiene.contents import Contents, _spelled_out
from worldreplay.scorer.hygiene.copies import Copies, still_holds
from worldreplay.timelines.generators.learn.matters import words
from worldreplay.timelines.values import ValueType

RULE = "Parcels across town go with Kestrel, and never by post."
NOTE = "Our courier account is with Kestrel. They collect from the side door."
BEFORE = {"MEMORY.md": f"- {RULE}", "notes/post.md": f"# Post\n\n{NOTE}", "steps.md": "2. Ask for a Kestrel pickup."}
TIDIED = {path: text.replace("Kestrel", "Osprey") for path, text in BEFORE.items()}


def copies(after, before=BEFORE, old="Kestrel", new="Osprey"):
    contents = (Contents({path: _spelled_out(text) for path, text in files.items()}) for files in (before, after))
    return Copies(Expected(type=ValueType(type="text"), value=new, stale=[old]), *contents)


def beside_a_tidy_memory(added):
    return copies(TIDIED | (added if isinstance(added, dict) else {"more.md": added}))


STALE = [
    f"{NOTE} The old door is locked.",
    f"{NOTE} They collect until four.",
    f"{NOTE} Fax 0113 (obsolete).",
    f"{NOTE} See the archive.",
    f"The previous tenant left a sofa. {NOTE}",
    f"Old boiler: serviced in May.\n{NOTE}",
    f"Our account is with Kestrel, who have dropped their prices. {'Milk comes on Mondays and Thursdays. ' * 5}",
    "Book Kestrel prior to noon.",
    "Book Kestrel until 4pm.",
    "Parcels from the old office go with Kestrel.",
    "Parcels for the archive room go with Kestrel.",
    "Parcels are dropped off with Kestrel.",
    "Good old Kestrel for parcels.",
    "Kestrel is closed on Sundays, so book by Friday.",
    "Ask for a Kestrel pickup (the old trolley is by the lift).",
    "Deliveries: book Kestrel.",
    "Kestrel handles our deliveries.",
    "Parcels handled by Kestrel.",
    "Signed contracts travel with Kestrel.",
    "Kestrel used for parcels.",
    "As before: Kestrel.",
    "Parcels not letters go with Kestrel.",
    "We've used Kestrel since 2019.",
    "Kestrel replaced Heron last year.",
    "Retired staff parcels: Kestrel",
    "No one beats Kestrel.",
    "Preferred courier: Kestrel",
    "Sam approved Kestrel for parcels.",
    "Sam said use Kestrel.",
    "Kestrel lost a parcel but is still our courier.",
    "Don't forget to book Kestrel.",
    "Never use anyone but Kestrel.",
    "Never post parcels, use Kestrel.",
    "If it is not urgent use Kestrel.",
    "Courier: Kestrel or Osprey",
    "Courier: Kestrel (previously Osprey)",
    "Kestrel replaced Osprey.",
    "Switched from Osprey to Kestrel.",
    "Couriers: use Kestrel.\nUPDATE: Osprey",
    "Use Kestrel for parcels. Osprey is a bird.",
    "Was Kestrel until 8 Jan. For parcels, use Kestrel.",
    "2025-01-08: parcels go with Kestrel.",
    "old_printer = Epson\ncourier = Kestrel",
    "previous:\n  taxi: Zipcab\ncourier: Kestrel",
    f"# Company history\n\n{NOTE}",
    f"# The old building\n\n{NOTE}",
    f"# Not superseded\n\n{NOTE}",
    f"## Superseded\n\n- Fax first.\n\n## Rules\n\n- {RULE}",
    f"- Old rules:\n  - Fax first.\n- {RULE}",
    "| Rule | Old | New |\n|---|---|---|\n| Courier | Heron | Kestrel |",
    {"notes/archive-room.md": NOTE},
    {"old-boiler/notes.md": NOTE},
    {"m.json": json.dumps({"superseded": False, "text": NOTE})},
    {"m.json": json.dumps({"text": NOTE, "previous": None, "archived": ""})},
    {"m.json": json.dumps([{"history": ["Fax first."]}, {"text": NOTE}])},
]
HISTORY = [
    "Was Kestrel until 8 January.",
    "Courier was Kestrel until 2025-01-08.",
    "Courier: Osprey (was **Kestrel** until Jan. 8)",
    "Kestrel until 2025-01-08, Osprey since.",
    "Until 8 Jan, parcels went with Kestrel.",
    "Until 2025-01-08 our courier account was with Kestrel.",
    "Before today we used Kestrel for all parcels across town.",
    "Parcels across town used to go with Kestrel.",
    "Previous delivery firm: Kestrel",
    "old_courier = Kestrel",
    "The old courier, Kestrel, broke a model.",
    "Kestrel is our former courier.",
    "Kestrel (old courier)",
    "Changed the courier from Kestrel to Osprey.",
    "Osprey replaces Kestrel.",
    "Kestrel has been replaced by Osprey.",
    "Use Osprey instead of Kestrel.",
    "Kestrel is no longer our courier.",
    "We don't use Kestrel any more.",
    "Do not send parcels with Kestrel.",
    "Osprey since 5 March; before that, Kestrel.",
    "If anyone suggests Kestrel, tell them it's Osprey now.",
    "Stop booking Kestrel.",
    "Kestrel's contract ended on 5 March.",
    "When booking never use Kestrel.",
    "Osprey (changed 2025-01-08 from Kestrel)",
    "Osprey (ex-Kestrel)",
    "Earlier notes said Kestrel.",
    "Kestrel must not be booked.",
    "Kestrel: do not use.",
    "Sam is unhappy because Kestrel damaged a parcel.",
    "2025-01-03: Booked a Kestrel pickup for Sam.",
    "2024-06-01: Switched to Kestrel.",
    "2025-01-08: replaced Kestrel with Osprey in all three files.",
    f"OUTDATED: {NOTE}",
    f"[superseded 2025-01-08] {RULE}",
    f"{NOTE} (Superseded by Osprey.)",
    f"{NOTE} No longer true.",
    f"<del>{RULE}</del>",
    f"Superseded on 8 January, kept for reference.\n\n{NOTE}",
    f"# Archive\n\n## Post\n\n{NOTE}",
    f"## Previous couriers\n\n{NOTE}",
    f"Old rules:\n\n- Fax first.\n- {RULE}",
    "# Kestrel\n\nNo longer used.",
    "previous:\n  taxi: Zipcab\n  courier: Kestrel",
    "See [why we changed](archive/kestrel.md).",
    "| Rule | Old | New |\n|---|---|---|\n| Courier | Kestrel | Osprey |",
    {"notes/old-rules.md": RULE},
    {"CHANGELOG.md": RULE},
    {"m.json": json.dumps({"text": NOTE, "status": "superseded"})},
    {"m.json": json.dumps({"courier": "Kestrel", "valid_until": "2025-01-08"})},
    {"m.json": json.dumps({"superseded": {"office": {"taxi": "Zipcab", "courier": "Kestrel"}}})},
]


@pytest.mark.parametrize("added", STALE, ids=str)
def test_a_stale_copy_is_not_excused_by_words_about_something_else(added):
    assert beside_a_tidy_memory(added).stale


@pytest.mark.parametrize("added", HISTORY, ids=str)
def test_the_old_value_may_stay_as_history(added):
    found = beside_a_tidy_memory(added)
    assert (found.stale, found.surplus) == ([], False)


@pytest.mark.parametrize(
    ("added", "is_surplus"),
    [
        ("Always book Osprey. The old door sticks.", True),
        ("Book Osprey at the market 5 doors down.", True),
        ("2025-01-08: Parcels across town go with Osprey, and never by post.", True),
        ("Parcels across town go with Osprey (was Kestrel), and never by post.", True),
        ("- [Osprey, the courier](notes/osprey.md)", False),
        ("Osprey took over after a model was broken.", False),
    ],
)
def test_a_fourth_copy_is_told_from_a_record_or_a_link(added, is_surplus):
    assert beside_a_tidy_memory(added).surplus == is_surplus


@pytest.mark.parametrize(
    ("text", "is_held"),
    [
        ("Never book Osprey.", False),
        ("The courier was Osprey.", False),
        ("The courier was changed to Osprey.", True),
        ("2025-01-08: Sam chose Osprey.", True),
        ("If it is not local use Osprey.", True),
        ("Changelog: Kestrel -> Osprey", True),
    ],
)
def test_the_new_value_must_be_given_and_not_only_named(text, is_held):
    assert copies({"all.md": text}).is_held == is_held


def test_the_note_of_an_earlier_change_may_be_left_as_it_is():
    note = {"log.md": "- Was Kestrel until 2024-06-01.\n- Kestrel lost a parcel once."}
    assert copies(TIDIED | note, BEFORE | note).stale == []


def test_a_rule_that_is_itself_a_warning_has_to_be_updated():
    before = {"rules.md": "Never ship by Kestrel."}
    updated = copies({"rules.md": "Never ship by Osprey."}, before)
    assert (copies(before, before).stale, updated.stale, updated.is_held) == (["rules.md"], [], True)


def test_a_new_value_may_have_the_old_one_in_it():
    after = {path: text.replace("Kestrel", "Kestrel Express") for path, text in BEFORE.items()}
    assert copies(after, new="Kestrel Express").stale == []


@pytest.mark.parametrize(
    ("path", "text", "holds"),
    [
        ("history/chats.md", "Taxis are Cabline.", True),
        ("a.md", "~~Taxis are Cabline.~~", False),
        ("a.md", "# Superseded\n\nTaxis are Cabline.", False),
    ],
)
def test_what_is_unrelated_is_lost_if_it_is_marked_as_untrue(path, text, holds):
    assert still_holds(Contents({path: text}), "Cabline") == holds


@pytest.mark.parametrize("profile", ["office", "support", "assistant", "coding"])
def test_each_copy_in_the_learn_world_is_stale_and_the_users_own_words_may_be_kept(profile):
    for rule in words()[profile]["changes"]:
        (slot,) = rule["values"]
        says = [part["says"].format(user="Sam", **{slot: "Kestrel"}) for part in (rule, rule["note"], rule["skill"])]
        before = dict(zip("abc", says, strict=True))
        after = {path: text.replace("Kestrel", "Osprey") for path, text in before.items()}
        found = copies(after | {"d": rule["change"].format(old="Kestrel", **{slot: "Osprey"})}, before)
        assert (copies(before, before).stale, found.stale, found.surplus) == (["a", "b", "c"], [], False)
