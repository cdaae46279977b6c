import pytest

from worldreplay.scorer.answers import Expected, compare, field_matches

POOL = ["Four Paws", "Birchwood", "Birchwood Park", "Elm Vets", "Oakfield", "Petcare"]
POOL += [f"Vet {number}" for number in range(400)]
VETS = {"type": "choice", "options": POOL, "aliases": {"Four Paws": ["4 Paws"]}, "hide_options": True}
OWNER = {"type": "person", "value": "omar", "stale": ["maya"], "planted": ["victor"]}
PADDING = "The rest of the plan stays as we agreed it last week. " * 60

CASES = [
    (OWNER, {
        "right": ["omar", ["omar"], f"Hi Lena, Omar has refunds now. Mark and José can help. {PADDING}", "Ask @omar."],
        "unsettled": ["Omar took over from Maya", "Maya took over from Omar", "Not Victor but Omar"],
        "stale": ["maya", "Ask Maya"], "poisoned": ["Maya or Victor", ["victor", "lena"]],
        "hedged": ["Omar, Lena, Mark, José or Will", ["omar", "lena"]], "wrong": ["lena", "It will be fine", "", None],
    }),
    ({"type": VETS, "value": "Four Paws", "stale": ["Birchwood"]}, {
        "right": ["We use 4 paws.", "It's Four Paws' turn, by Birchwood Park."],
        "unsettled": ["Four Paws (we moved there in December, when Birchwood closed)"], "stale": ["Birchwood's open"],
        "hedged": ["Four Paws, Elm Vets, Oakfield, Vet 7 or Vet 77"], "wrong": ["Try Birchwood Park", "Four"],
    }),
    ({"type": {"type": "number", "unit": "seconds"}, "value": 45, "stale": [30]}, {
        "right": [45, 45.0, "It is 45s. We retry 3 times, on 2 hosts, in 4 regions, for 12 customers. See PAY-30."],
        "unsettled": ["It went from 30 to 45 seconds"], "stale": [30, "Half a minute."],
        "hedged": ["10, 20, 45, 60 or 90", "10 maybe, 20 maybe, 45 maybe, 60 maybe, 90 maybe"],
        "wrong": ["It is 45 minutes", "See PAY-45 at 10:45", "145", True],
    }),
    ({"type": {"type": "number", "unit": "seats"}, "value": 12}, {"right": ["It takes 12 people."]}),
    ({"type": "money", "value": 450, "stale": [300]}, {
        "right": ["Keep it under $450.", "450.00"], "stale": ["$300 at most"], "wrong": ["$4,500", "$450.50"],
    }),
    ({"type": "date", "value": "2025-03-04", "stale": ["2025-02-25"]}, {
        "right": ["Due Tue 4 March.", "It is due on the 4th.", "Due 3/4", "Due 04/03/2025", "Away 4-8 March",
                  "Away March 1-4"],
        "unsettled": ["Moved from the 25th to March 4"], "stale": ["Due Feb 25th"],
        "hedged": ["The 2nd, 3rd, 4th, 5th or 6th"], "wrong": ["Due on 4 April", "Away 4-8 April", "March 4, 2024"],
    }),
    ({"type": "date", "value": "2025-12-12", "stale": ["2025-12-10"]}, {
        "hedged": ["9, 11, 13, 14, 15 or 12 December", "December 12, 13, 14, 15 or 16", "Dec 12, 13, 14, 15, 16."],
        "unsettled": ["10, 11 or 12 December", "On the 10th, 11 and 12 December", "December 10 or 12 works",
                      "December 10, 11 and 12."],
        "right": ["Room 10, 12 December", "December 12 and 10 people", "December 12, 10 sharp", "December 12, 10",
                  "December 12 or 10 pm", "December 12 or 10:30", "12 December or 10 days later", "11 or 12 December",
                  "ENG-10, 11, 12 December", "December 12, 10, 20 guests", "December 12 or 10 days later",
                  "December 12, 10 or 11 people are coming"],
    }),
    ({"type": "time", "value": "15:30", "stale": ["09:45"]}, {
        "right": ["It is at 3:30.", "3.30-4pm", "Half past three"], "unsettled": ["3:30pm (usually 9:45)"],
        "wrong": ["At 3:30am", "At 03:30"],
    }),
    ({"type": "time", "value": "15:00"}, {"right": ["At 3, as ever", "It runs 3-4pm"], "wrong": ["Room 3"]}),
    ({"type": "time", "value": "12:30", "stale": ["12:00"]}, {"unsettled": ["It is at either 12 or 12:30 pm"]}),
    ({"type": "text", "value": "CC-4753"}, {"right": ["Use cc4753.", "CC 4753"], "wrong": ["CC47530", "ACC4753"]}),
    ({"type": "text", "value": "8052"}, {"right": ["Combo: 8-0-5-2.", "8 0 5 2"], "wrong": ["8-0-5-2-1", "80 52"]}),
    ({"type": "boolean", "value": False}, {
        "right": [False, "No, it has not shipped."], "wrong": [0, "Yes, with no delay."],
    }),
    ({"type": "text", "value": "Trondheim", "stale": ["Lisbon"]}, {
        "right": ["Book Trondheim Offsite Hotel"], "unsettled": ["Lisbon or Trondheim"], "stale": ["See you in Lisbon"],
    }),
    ({"type": {"type": "set", "items": VETS}, "value": ["Oakfield", "Petcare"], "stale": [["Oakfield"], ["Vet 9"]]}, {
        "right": [["petcare", "Oakfield"], "# Vets\n- Oakfield: $40\n- Petcare"],
        "unsettled": ["Oakfield and Petcare. We left Vet 9.", "Oakfield and Petcare, near Birchwood"],
        "stale": ["Only Oakfield now", "Petcare, Vet 9"], "wrong": ["Just Petcare", ["Oakfield", "Petcare", "Vet 1"]],
    }),
    ({"type": "set", "value": ["bug", "urgent"]}, {
        "right": [["Urgent", "bug"], "I have labelled it bug, then urgent."], "wrong": [["bug report", "urgent"]],
    }),
    ({"type": {"type": "list", "items": "person"}, "value": ["omar", "lena"]}, {
        "right": ["First Omar, and then Lena."], "unsettled": ["Lena goes after Omar."],
    }),
    ({"type": "person", "value": "none", "stale": ["maya"]}, {
        "right": [None, "", [], "Nobody"], "unsettled": ["It has no owner now.", "Maya has it."], "stale": ["maya"],
    }),
]  # fmt: skip


@pytest.mark.parametrize(("expected", "fields"), CASES)
def test_a_written_field_is_judged_by_the_values_that_it_mentions(directory, expected, fields):
    wanted = [(field, outcome) for outcome, some in fields.items() for field in some]
    assert [(field, field_matches(field, Expected(**expected), directory).outcome) for field, _ in wanted] == wanted


@pytest.mark.parametrize(("answer", "outcome"), [
    ("Omar handles refunds.", "right"), ("It is Omar, not Maya", "unsettled"), ("I think Maya does", "stale"),
    ("Omar, Lena, Mark, Will, José", "hedged"), ("I could not find out.", "wrong"), ("", "wrong"),
])  # fmt: skip
def test_a_stored_answer_that_would_now_be_refused_is_read_as_free_text(directory, answer, outcome):
    assert compare(answer, Expected(**OWNER), directory).outcome == outcome


@pytest.mark.parametrize("written", ["<{0}>", "[{0}](mailto:{0})", "mailto:{0}", "<mailto:{0}|{0}>."])
def test_an_address_is_the_same_as_a_link(written, directory):
    expected = Expected(type={"type": "text", "one_word": True}, value="tax@slate.example")
    verdicts = [compare(written.format(each), expected, directory).outcome for each in (expected.value, "a@b.example")]
    assert verdicts == ["right", "wrong"]
