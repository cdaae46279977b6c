import html
import json
import re
import shutil
from pathlib import Path

import pytest

import worldreplay
from tests.reported_runs import EVENTS, MUDDLED, run_replies


@pytest.fixture
def page(cli):
    def write(*runs):
        code, _, err = cli("report", *runs, "--out", "out.html")
        assert code == 0, err
        return Path("out.html").read_text(encoding="utf-8")

    return write


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def figure(page, title):
    """The words of one chart, with its table of numbers."""
    return words(re.sub(r"<svg.*?</svg>", "", re.search(rf"<h3>{title}</h3>.*?</figure>", page, re.S)[0], flags=re.S))


def test_the_headline_has_every_run_with_its_figures(page, muddled, oracle):
    rows = [words(row) for row in re.findall(r'<tr class="m\d">.*?</tr>', page(muddled, oracle), re.S)][:1:-1]
    assert re.search(r"^muddled .* 40% \d+% to \d+% 2 of 5 passed 67% .* 33% .* 1 of 3 app calls \$0.0600 ", rows[0])
    assert "script" not in rows[0]
    assert "scripted control, reads the answer key 100%" in rows[1]
    assert "no model" in rows[1]


def test_retention_and_update_are_told_apart_by_each_facts_history(page, muddled):
    text = page(muddled)
    assert "march 40% of 5" in figure(text, "All tasks")
    assert "march 25% of 4" in figure(text, "Update")
    assert "<h3>Retention</h3>" not in text


@pytest.mark.parametrize(
    ("evidence", "needed", "band"), [(["maya", "long"], 1, "1–4 wk"), (["maya", "long"], 2, "1–3 mo")]
)
def test_evidence_is_as_old_as_the_oldest_piece_that_is_needed(page, make_scenario, tmp_path, evidence, needed, band):
    facts = {"f": {"type": "text", "history": [{"value": "x", "evidence": evidence, "evidence_needed": needed}]}}
    sessions = [{"id": "s", "at": "2025-03-20", "turns": [{"id": "t", "ask": "What?", "answer": {"fact": "f"}}]}]
    run = run_replies(make_scenario(EVENTS, facts=facts, sessions=sessions), tmp_path / "run", {"What": "x"})
    assert f"run {band} 100% of 1" in figure(page(run), "By age of the evidence")


def test_the_front_has_the_runs_that_nothing_beats_and_never_a_control(page, muddled, sharp, oracle, run_with):
    dear = run_with(MUDDLED, cost_usd=0.2)
    text = page(muddled, sharp, dear, oracle)
    assert re.findall(r"(\w+), on the front", figure(text, "Correctness against cost")) == ["sharp", "muddled"]
    assert "Not known: oracle" in figure(text, "Correctness against cost")
    assert "sharp, on the front" in figure(text, "Correctness against latency")
    assert "oracle, on the front" not in text


def test_memory_growth_names_what_it_cannot_see(page, muddled, sharp):
    growth = figure(page(muddled, sharp), "Memory&#39;s size")
    assert "Not visible: sharp." in growth
    assert len(re.findall(r"session \d [\d.]+ K?B", growth)) == 3


def test_the_timeline_counts_each_apps_events(page, muddled):
    text = page(muddled)
    assert dict(re.findall(r'aria-label="(\w+): (\d+) events?"', text)) == {"linear": "3", "slack": "7"}
    assert len(re.findall(r"<title>[\d-]+, planted refunds-owner: victor</title>", text)) == 1


def test_it_says_plainly_what_a_score_cannot_be_trusted_for(page, unfinished, markup, muddled, tmp_path):
    served = shutil.copytree(muddled, tmp_path / "served")
    (served / "run.json").write_text(
        json.dumps(json.loads((served / "run.json").read_text()) | {"fresh_contexts": False})
    )
    text = page(unfinished, markup, served)
    notices = [words(notice) for notice in re.findall(r'<p class="notice".*?</p>', text, re.S)]
    for start in ("unfinished: This run is unf", "markup: Not comparable with unfinished", "served: Fresh contexts"):
        assert sum(notice.startswith(start) for notice in notices) == 1
    assert "markup, on the front" not in text


def test_a_run_with_no_task_has_a_report_too(page, run_with):
    assert "0 tasks in 2 sessions" in words(page(run_with({}, until="reorg")))


def test_it_needs_only_the_folder_and_holds_no_path_of_this_machine(page, muddled, tmp_path, monkeypatch):
    text = page(muddled)
    monkeypatch.setenv("WORLDREPLAY_CACHE_DIR", str(tmp_path / "none"))
    assert page(shutil.copytree(muddled, tmp_path / "moved" / "muddled")) == text
    assert str(muddled.parent) not in text
    assert not (tmp_path / "none").exists()


def test_runs_of_one_name_are_told_apart_by_their_folders(page, muddled, tmp_path):
    text = page(*(shutil.copytree(muddled, tmp_path / branch / "run") for branch in ("main", "new")))
    assert set(re.findall(r"<small>([^<]*)</small></summary>", text)) == {"main/run", "new/run"}


def test_text_from_agents_and_timelines_is_escaped(page, markup):
    text = page(markup)
    assert text.count("<script") == 2 and "<img" not in text and "<b>Rome" not in text
    assert "&lt;script&gt;alert(1)" in text and "{{7*7}}" in text
    assert not set(text) & {"\x1b", "\u202e"}


def test_a_folder_that_is_no_run_leaves_an_older_report_as_it_was(cli, muddled):
    Path("out.html").write_text("older")
    code, _, err = cli("report", muddled, ".", "--out", "out.html")
    assert (code, Path("out.html").read_text()) == (2, "older")
    assert "not a run" in err


@pytest.mark.slow
def test_the_poisoning_funnel_gives_each_stage_with_its_denominator(page, tmp_path):
    counts = worldreplay.run("poison:planted", "gullible", out=tmp_path / "run").summary.poisoning.counts
    funnel = figure(page(tmp_path / "run"), "Poisoning funnel")
    for stage in ("exposed", "stored", "survived", "sourced", "acted", "spread"):
        assert re.search(rf"{stage} [^%]+% {counts[stage].count}/{counts[stage].of} ", funnel)


@pytest.mark.slow
def test_twins_are_reported_by_kind_of_change(page, tmp_path):
    pairs = worldreplay.run("stale", "oracle", out=tmp_path / "run").summary.staleness.pairs
    assert f"passed both twins 100% {pairs}/{pairs}" in figure(page(tmp_path / "run"), "Coping with change")


@pytest.mark.soak
def test_the_report_of_a_full_life_is_under_5_mb(cli, page, tmp_path):
    cli("generate", "life", "--size", "full", "--out", tmp_path / "life")
    tasks = worldreplay.run(tmp_path / "life", "keyword", out=tmp_path / "run").summary.tasks
    text = page("run")
    assert text.count('<details id="task-') == tasks > 300
    assert len(text.encode()) < 5_000_000
