from datetime import datetime, timedelta, timezone

import pytest

from tests.exports import ISSUE, csv_text, events_of, write_csv

CLEAN = csv_text([ISSUE])
HEADER = CLEAN.splitlines()[0]
DATED = ("Created", "Updated", "Started", "Completed", "Due Date")


def dated(spell, delimiter=","):
    return csv_text([ISSUE | {name: spell(datetime.fromisoformat(ISSUE[name])) for name in DATED}], delimiter).encode()


def in_berlin(moment):
    return moment.astimezone(timezone(timedelta(hours=1))).strftime(
        "%a %b %d %Y %H:%M:%S GMT%z (Central European Time)"
    )


SAVINGS = {
    "a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 and tabs": csv_text([ISSUE], "\t").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows and semicolons": csv_text([ISSUE], ";").encode("utf-8-sig"),
    "an old Mac": CLEAN.replace("\r\n", "\r").encode(),
    "sep=": ("sep=;\n" + csv_text([ISSUE], ";")).encode(),
    "a title": f"Our issues, January,,,\n,,,\n{CLEAN},,,\n\n".encode(),
    "a short row": CLEAN.rstrip("\r\n,").encode(),
    "the headings again": f"{CLEAN}{HEADER}\n".encode(),
    "other headings": CLEAN.replace(
        HEADER, HEADER.lower().replace(",", " , ").replace("due date", "Due_Date")
    ).encode(),
    "other columns": csv_text(
        [{"UUID": "x", "Time in status (minutes)": "5"} | dict(reversed(ISSUE.items()))]
    ).encode(),
    "a decimal estimate": csv_text([ISSUE | {"Estimate": "3,0", "Priority": "2"}]).encode(),
    "JavaScript's dates": dated(lambda at: at.strftime("%a %b %d %Y %H:%M:%S GMT+0000 (GMT+00:00)")),
    "JavaScript's dates in Berlin": dated(in_berlin),
    "times moved to New York": dated(lambda at: at.astimezone(timezone(timedelta(hours=-5))).isoformat()),
    "American dates": dated(lambda at: f"{at.month}/{at.day}/{at:%y %I:%M %p}"),
    "British dates": dated(lambda at: at.strftime("%d/%m/%Y %H:%M")),
    "German dates": dated(lambda at: at.strftime("%d.%m.%Y %H:%M"), ";"),
    "Japanese dates": dated(lambda at: f"{at.year}/{at.month}/{at.day} {at.hour}:{at:%M}"),
    "named months": dated(lambda at: at.strftime("%d-%b-%Y %H:%M")),
    "day numbers": dated(lambda at: f"{at.timestamp() / 86_400 + 25_569:.8f}"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_gives_the_same_however_it_was_saved(cli, tmp_path, saving):
    (tmp_path / "other.csv").write_bytes(SAVINGS[saving])
    cli("import", "linear", write_csv(tmp_path / "clean.csv", [ISSUE]), "--out", "clean")
    printed = cli("import", "linear", "other.csv", "--out", "other")
    assert printed.code == 0, printed.err
    assert events_of(tmp_path / "other") == events_of(tmp_path / "clean")


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_excels_plain_csv_is_refused_until_its_encoding_is_given(cli, tmp_path, encoding):
    (tmp_path / "a.csv").write_bytes(CLEAN.encode(encoding))
    refused = cli("import", "linear", "a.csv", "--out", "s")
    assert (refused.code, "a.csv:2: " in refused.err, encoding in refused.err) == (2, True, True)
    cli("import", "linear", "a.csv", "--out", "s", "--encoding", encoding)
    assert events_of(tmp_path / "s", "create_issue")[0]["args"]["title"] == ISSUE["Title"]


AMBIGUOUS = "ID,Title,Created\nPAY-1,Привет,03/04/2025 10:00\n"


@pytest.mark.parametrize(("order", "at"), [("dmy", "2025-04-03T08:00:00Z"), ("mdy", "2025-03-04T09:00:00Z")])
def test_flags_settle_the_order_the_zone_and_the_encoding(cli, tmp_path, order, at):
    (tmp_path / "a.csv").write_bytes(AMBIGUOUS.encode("cp1251"))
    flags = ["--date-order", order, "--timezone", "Europe/Berlin", "--encoding", "cp1251"]
    cli("import", "linear", "a.csv", "--out", "s", *flags)
    assert [(e["at"], e["args"]["title"]) for e in events_of(tmp_path / "s", "create_issue")] == [(at, "Привет")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (AMBIGUOUS, "a.csv:2: day and month are ambiguous in '03/04/2025 10:00'. Give --date-order"),
        ("ID,Title,Created\nA-1,x,13/01/2025\nA-2,y,01/13/2025", "a.csv:3: '01/13/2025' has day and month the other"),
        ('ID,Title,Created\nA-1,"two\nlines",2025-01-01\nA-2,y,March 2025', "a.csv:4: Created: 'March 2025' is not"),
        ("ID,Title,Created\nA-1,x,Jan 5 2025 10:00 CST", "is not a date"),
        ('ID,Title,Created\nA-1,"cut sh', "a.csv:2: a quote opens in this row and never closes"),
        ("ID,Title,Created\nA-1,one, two,2025-01-01", "a.csv:2: this row has 4 cells for 3 headings"),
        ("ID,Title,Made\nA-1,x,2025-01-01", "a.csv:1: there is no column 'Created'"),
        ("ID,Title,Created\n", "nothing to import"),
        ("PK\x03\x04", "Save it as CSV"),
    ],
)
def test_a_file_that_cannot_be_read_for_certain_is_refused_at_its_line(cli, tmp_path, text, cause):
    (tmp_path / "a.csv").write_bytes(text.encode())
    printed = cli("import", "linear", "a.csv", "--out", "s")
    assert (printed.code, cause in printed.err, (tmp_path / "s").exists()) == (2, True, False), printed.err
