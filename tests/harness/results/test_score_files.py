import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import worldreplay
from tests.dynamicmem_user import answering, write_user
from tests.reported_runs import MARKUP


def rows_of(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(("least", "code"), [("0.4", 0), ("0.41", 1), ("40", 2), ("nan", 2), ("-1", 2)])
def test_the_gate_holds_correctness_to_a_share(cli, muddled, least, code):
    assert cli("score", muddled, "--min-correctness", least).code == code


def test_tasks_that_were_never_reached_do_not_help_a_run_through_the_gate(cli, unfinished):
    code, _, err = cli("score", unfinished, "--min-correctness", "0.5")
    assert code == 1
    assert "0.2, counting 4 unscored tasks as 0" in err


def test_the_files_are_written_even_when_the_gate_fails(cli, muddled):
    printed = cli("score", muddled, "--min-correctness", "1", "--csv", "new/folder/tasks.csv", "--json")
    assert printed.code == 1
    rows = rows_of("new/folder/tasks.csv")
    assert [(row["id"], row["status"], float(row["score"])) for row in rows] == [
        (task["id"], task["status"], task["score"]) for task in printed.json()["tasks"]
    ]


def test_junit_has_a_case_for_each_task_and_tells_why_it_failed(cli, muddled):
    cli("score", muddled, "--junit", "out.xml")
    root = ElementTree.parse("out.xml").getroot()
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("5", "3", "0")
    failure = root.find(".//testcase[@name='who']/failure")
    assert failure.get("message").startswith("stale: ")
    assert "Fact refunds-owner" in failure.text


def test_an_unfinished_run_is_unfinished_in_every_file(cli, unfinished):
    cli("score", unfinished, "--junit", "out.xml", "--markdown", "out.md", "--csv", "out.csv")
    assert ElementTree.parse("out.xml").getroot().get("errors") == "4"
    assert "> This run is unfinished." in Path("out.md").read_text()
    assert "| Correctness | 20% to 100% |" in Path("out.md").read_text()
    assert [(row["status"], row["score"]) for row in rows_of("out.csv")[1:]] == [("not_scored", "")] * 4


def test_markdown_gives_the_headline(cli, sharp):
    cli("score", sharp, "--markdown", "out.md")
    text = Path("out.md").read_text()
    assert "| Correctness | 100% | 40% to 100% | 10 of 10 passed |" in text
    assert "| Redundancy | 33% |" in text
    assert "| Cost per task | $0.3000 | $0.3000 to $0.3000 | self-reported, over 10 tasks |" in text


def test_text_stays_text_in_every_file(cli, markup):
    assert cli("score", markup, "--junit", "out.xml", "--markdown", "out.md", "--csv", "out.csv").code == 0
    rows = rows_of("out.csv")
    assert (rows[1]["id"], rows[1]["answer"]) == ("'=second", "' =HYPERLINK(1)")
    assert not [cell for row in rows for cell in row.values() if cell.lstrip().startswith(tuple("=+-@"))]
    assert len(ElementTree.parse("out.xml").findall(".//failure")) == 2
    html = MarkdownIt("commonmark").enable("table").render(Path("out.md").read_text())
    assert "<script" not in html and "<img" not in html
    assert html.count("<td>") == 4 * (5 + 2)
    assert html.count("<td>wrong</td>") + html.count("<td>hedged</td>") == 2


@pytest.mark.parametrize("target", [".", "{run}/run.json", "{run}/001-refunds-1.db", "{run}/run.json/below.csv"])
def test_no_file_is_written_over_a_folder_or_a_saved_run(cli, muddled, target):
    before = {path: path.read_bytes() for path in muddled.iterdir()}
    assert cli("score", muddled, "--csv", target.format(run=muddled)).code == 2
    assert {path: path.read_bytes() for path in muddled.iterdir()} == before


def test_two_forms_cannot_share_a_file(cli, muddled):
    assert cli("score", muddled, "--csv", "out", "--junit", "./out").code == 2


def test_the_log_is_exported_in_order_with_writes_and_redundancy(cli, muddled):
    lines = [json.loads(line) for line in cli("export", muddled).out.splitlines()]
    assert [line["type"] for line in lines[:4]] == ["run", "attempt", "exchange", "call"]
    calls = [line for line in lines if line["type"] == "call"]
    assert [call["id"] for call in calls] == list(range(1, len(calls) + 1))
    first, second = (call for call in calls if call["tool"] == "linear_list_issues")
    assert (first["redundant_with"], second["redundant_with"]) == ([], [first["id"]])
    graded = [write for call in calls for write in call["writes"] if not write["incidental"]]
    assert [(write["kind"], write["after"]["assignee"]) for write in graded] == [("linear.issue", "maya")]
    assert sum(line["cost_usd"] for line in lines if line["type"] == "usage") == pytest.approx(0.3)


def test_the_log_keeps_text_exactly_and_is_safe_to_print(cli, markup):
    out = cli("export", markup).out
    assert out.isascii() and "\x1b" not in out
    assert MARKUP in [json.loads(line).get("answer") for line in out.splitlines()]


def test_one_repeat_can_be_exported_to_a_file(cli, sharp):
    assert cli("export", sharp, "--repeat", "2", "--out", "log.jsonl") == (0, "", "")
    assert {json.loads(line)["repeat"] for line in Path("log.jsonl").read_text().splitlines()} == {2}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--repeat", "3"], "no repeat 3"),
        (["--scenario", "refund"], "'refunds'?"),
        (["--format", "tce"], "dynamicmem"),
    ],
)
def test_an_export_that_cannot_be_made_leaves_no_file(cli, sharp, words, cause):
    code, _, err = cli("export", sharp, *words, "--out", "log")
    assert code == 2
    assert cause in err
    assert list(Path().iterdir()) == []


def test_an_unfinished_runs_export_says_so(cli, unfinished):
    _, out, err = cli("export", unfinished)
    assert json.loads(out.partition("\n")[0])["finished"] is False
    assert "unfinished" in err


def test_a_dynamicmem_run_is_exported_as_its_authors_results(cli, tmp_path):
    write_user(tmp_path / "user")
    cli("import", "dynamicmem", "user", "--out", "scenario")
    worldreplay.run(tmp_path / "scenario", answering({}), out=tmp_path / "run", checkpoints=["c2"])
    assert [each["checkpoint_id"] for each in cli("export", "run", "--format", "tce").json()["predictions"]] == ["c2"]
