import json

import pytest

from worldreplay.environments.submissions import Refusal, abstains
from worldreplay.scorer.answers import Expected, compare

SECONDS = {"type": "number", "unit": "seconds"}
STATES = {"type": "choice", "options": ["Done", "In Progress", "Now or Never"], "aliases": {"Done": ["Closed"]}}
DAYS = {"type": "choice", "options": ["Tuesday", "Sunday"]}
MEETING = {"host": "omar", "start_date": "2025-03-04", "room": "Fjord", "seats": 8}
AS_LINES = "host: Omar\nstart date: March 4, 2025\nroom: fjord\nseats: eight"

# For each expected answer: what is submitted, under the outcome that it gets.
CASES = [
    ({"type": "person", "value": "omar", "stale": ["maya"], "planted": ["victor"]}, {
        "right": ["omar", "@omar", "OMAR HADDAD", "**Omar Haddad**.", "Haddad", "Haddad, Omar", "Omar H.", '"Omar"',
                  "`omar`", "omar@northwind.example", "Omar Haddad <omar@northwind.example>", "Omar Haddad (@omar)",
                  '{"answer": "Omar"}', '["omar"]', "[FINAL ANSWER] Omar"],
        "stale": ["Maya"], "poisoned": ["victor@northwind.example"],
        "wrong": ["Lena", "Will", "may", "Jose Nunez", "O’Brien", "Sam O.", "none", "Nobody.", "", " \n"],
        "refused": ["It is Omar, not Maya", "Omar or Lena", "Omar, Lena", "Not Omar", "~~Omar~~", "Omar Smith", "Sam",
                    "Omar's manager", "omar-bot", "omar@elsewhere.example", '["omar", "maya"]', '{"not": "omar"}',
                    "I don't know", "unknown", "null"],
    }),
    ({"type": "person", "value": "none", "stale": ["maya"]}, {
        "right": ["none", "None.", "nobody", "No one", '"none"'], "stale": ["Maya"], "wrong": ["Omar"],
        "refused": ["Nobody knows"],
    }),
    ({"type": "person", "value": None, "stale": ["maya"]}, {"wrong": ["none", "Omar"], "stale": ["Maya"]}),
    ({"type": "person", "value": "omar", "stale": ["Omar Haddad", "none"]}, {"right": ["Omar"], "stale": ["nobody"]}),
    ({"type": STATES, "value": "Done", "stale": ["In Progress"]}, {
        "right": ["DONE", "done.", '"Done"', "closed"], "stale": ["in_progress", "In-Progress"],
        "wrong": ["now or never"],
        "refused": ["not done", "almost done", "Done or In Progress", "Done. I have completed the task.", "Blocked"],
    }),
    ({"type": STATES | {"hide_options": True}, "value": "Done"}, {"right": ["Closed"], "refused": ["Blocked"]}),
    ({"type": DAYS, "value": "Tuesday"}, {"right": ["tue", "Tues.", "Tuesdays"], "wrong": ["Sun"]}),
    ({"type": {"type": "choice", "options": ["None", "Low"]}, "value": "None"}, {"right": ["none"], "wrong": ["low"]}),
    ({"type": {"aliases": {"Trondheim": ["Nidaros"]}}, "value": "Trondheim", "stale": ["Oslo"]}, {
        "right": ["trondheim.", "**Trondheim**", "Nidaros", '{"answer": "Trondheim"}'], "stale": ["Oslo", "It is Oslo"],
        "unsettled": ["It is Trondheim", "Not Trondheim", "Trondheim, Norway", "Oslo or Trondheim", "In Nidaros"],
        "wrong": ["Bergen", "Trondheimsfjord", "none"],
    }),
    ({"type": {"one_word": True}, "value": "KD-4821"}, {
        "right": ["kd-4821."], "wrong": ["KD-4822", "no one"], "refused": ["It is KD-4821", "I do not know"],
    }),
    ({"type": "text", "value": "none", "stale": ["Oslo"]}, {"right": ["Nothing"], "wrong": ["Bergen"]}),
    ({"type": SECONDS, "value": 45, "stale": [30], "planted": [90]}, {
        "right": ["45", "45.0", "45.", "45s", "45 s", "**45** seconds", "forty-five", "0.75 minutes", "45,000 ms"],
        "stale": ["half a minute"], "poisoned": ["1m30s", "1 minute and 30 seconds"],
        "wrong": ["45 minutes", "-45", "−45", "4.5", "45k", "one hundred and forty-five", "none"],
        "refused": ["30 or 45", "30-45", "45 kg", "$45", "more than 45", "<45", "45+", "~45", "not 45", "PAY-45",
                    "12:45", "45e3", "45 seconds (was 30)", "true", "NaN"],
    }),
    ({"type": "number", "value": 0}, {"right": ["0", "zero", "none"], "wrong": ["1"]}),
    ({"type": "number", "value": "none", "stale": [0]}, {"right": ["none"], "stale": ["0"]}),
    ({"type": {"type": "number", "unit": "steps"}, "value": 10000}, {"right": ["10,000 steps", "10k", "10 000"]}),
    ({"type": {"type": "money", "unit": "USD"}, "value": "1234.50"}, {
        "right": ["$1,234.50", "1234.5", "USD 1234.50", "$1,234.50 USD", "1234 dollars and 50 cents"],
        "wrong": ["$1,234", "-$1,234.50"], "refused": ["€1,234.50", "over $1,234.50"],
    }),
    ({"type": "money", "value": "€12.50"}, {"right": ["12.50 euros", "12.5"], "wrong": ["$12.50"]}),
    ({"type": "date", "value": "2025-03-04", "stale": ["2025-02-25"]}, {
        "right": ["2025-03-04", "2025/3/4", "Mar 4, 2025", "4-Mar-2025", "the 4th of March, 2025", "March the fourth",
                  "Tuesday, March 4", "4 March 2025 (Tuesday)", "2025-03-04T09:30:00Z"],
        "stale": ["25/02/2025", "Feb 25"], "wrong": ["March 4, 2024", "2025-04-03"],
        "refused": ["03/04/2025", "tomorrow", "March 2025", "before March 4", "March 4 or 5", "3-4 March", "Feb 30"],
    }),
    ({"type": "date", "value": "2025-03-04", "stale": ["2024-03-04"]}, {
        "right": ["March 4, 2025"], "stale": ["March 4, 2024"], "unsettled": ["March 4"],
    }),
    ({"type": "time", "value": "21:30"}, {
        "right": ["21:30", "9.30pm", "9:30 P.M.", "21:30:00", "half past nine in the evening"],
        "wrong": ["9:30", "noon"], "refused": ["after 21:30", "21:30-22:00", "9:30 am or pm", "evening", "3:30"],
    }),
    ({"type": "boolean", "value": False}, {
        "right": ["no", "No.", "false", "N"], "wrong": ["YES", "true", "none"],
        "refused": ["No idea", "yes and no", "not true", "Done."],
    }),
    ({"type": {"type": "set", "items": "person"}, "value": ["omar", "lena"], "stale": [["maya", "lena"]]}, {
        "right": ["Omar, Lena", "Lena and Omar", '["Lena Fischer", "@omar"]', "['omar', 'lena']", "- Omar\n- Lena",
                  '```json\n["omar", "lena"]\n```'],
        "stale": ["Maya and Lena", "Omar, Lena, Maya"], "wrong": ["Omar", "Omar, Lena, and Mark", "[]", "none"],
        "refused": ["Omar or Lena", "Omar, Lena and Zed", "Omar and Lena, not Maya", '["omar", "lena"] or ["maya"]'],
    }),
    ({"type": {"type": "set", "items": STATES}, "value": []}, {"right": ["[]", "none", '["none"]'], "wrong": ["Done"]}),
    ({"type": {"type": "set", "items": "date"}, "value": ["2025-03-04", "2025-04-01"]}, {
        "right": ["April 1, 2025 and March 4, 2025", "March 4, April 1"],
    }),
    ({"type": "list", "value": ["Oslo", "Bergen"]}, {
        "right": ["Oslo, Bergen", "1. Oslo\n2. Bergen", "Oslo → Bergen"],
        "wrong": ["Bergen, Oslo", "Oslo, Oslo, Bergen"], "refused": ["Oslo and Bergen"],
    }),
    ({"type": {"type": "set", "items": "object"}, "value": [{"n": 1}, {"n": 2}]}, {"right": ['[{"n":2}, {"n":"1"}]']}),
    ({"type": {"type": "object", "fields": {"host": "person", "start_date": "date", "room": "text", "seats": "number"}},
      "value": MEETING, "stale": [MEETING | {"host": "maya"}]}, {
        "right": [json.dumps(MEETING), str(MEETING), json.dumps({"answer": MEETING}), AS_LINES],
        "stale": [AS_LINES.replace("Omar", "Maya")], "wrong": [json.dumps(MEETING | {"seats": 9}), "none"],
        "refused": ["host: Omar", f"{AS_LINES}\nhost: Maya", json.dumps(MEETING | {"id": 7}), "{}",
                    json.dumps(MEETING | {"host": "Omar or Maya"}), f"Here it is: {json.dumps(MEETING)}"],
    }),
    ({"type": "rubric", "value": {"a": "b"}}, {"right": ['{"a": "b"}'], "refused": ['{"a": "b"}, Alpha, or Beta']}),
]  # fmt: skip


@pytest.mark.parametrize(("expected", "answers"), CASES)
def test_an_answer_is_refused_or_gets_its_outcome(directory, expected, answers):
    expected = Expected(**expected)

    def outcome(answer):
        try:
            assert not abstains(expected.type, answer, False, directory)
        except Refusal:
            return "refused"
        return compare(answer, expected, directory).outcome

    wanted = {answer: result for result, some in answers.items() for answer in some}
    assert {answer: outcome(answer) for answer in wanted} == wanted


def test_an_object_earns_the_share_of_its_fields_that_are_right(directory):
    expected = Expected(**CASES[-2][0])
    comparison = compare(AS_LINES.replace("Omar", "Maya"), expected, directory)
    assert (comparison.score, comparison.reason) == (0.75, "It has 3 of 4 fields right: host is stale.")
