import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import load_scenario, load_suite

SHARED = """\
format: 1
name: trial
apps: [slack]
user: sam
timeline:
  - {at: 2025-01-06, op: people.add, args: {handle: sam, name: Sam Okafor}}
facts:
  city: {history: [{value: Oslo, from: 2025-01-06}]}
sessions:
  - {id: first, at: 2025-01-07, turns: [{id: where, ask: "Where?", answer: {fact: city}}]}
arms:
  plain:
  other:
"""


@pytest.fixture
def with_arm(tmp_path):
    def write(line):
        (tmp_path / "scenario.yaml").write_text(f"{SHARED}    {line}\n")
        return tmp_path

    return write


def test_each_arm_is_a_scenario_of_its_own(with_arm):
    folder = with_arm("{tasks: {where: {answer: {unknown: true}}}, sessions: [{id: second, at: 2025-01-08}]}")
    plain, other = (file.scenario for file in load_suite(folder))
    assert (plain.name, other.name) == ("trial:plain", "trial:other")
    assert [len(scenario.sessions) for scenario in (plain, other)] == [1, 2]
    assert [scenario.sessions[0].turns[0].answer.unknown for scenario in (plain, other)] == [False, True]
    assert load_scenario(folder).arm == "plain"
    assert [file.arm for file in load_suite(load_scenario(f"{folder}:other").address)] == ["other"]
    with pytest.raises(InputError, match="Did you mean 'other'"):
        load_scenario(f"{folder}:othre")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fact: {}", "Did you mean 'facts'"),
        ("tasks: {were: {needs: memory}}", "Did you mean 'where'"),
        ("tasks: {where: {ask: Another}}", "only how a task is graded"),
        ("tasks: {where: {answer: {fact: town}}}", "unknown fact 'town'"),
        ("facts: {city: {history: [{value: Oslo, evidence: nothing}]}}", "the id of no event"),
        ("sessions: [{id: second, at: someday}]", "someday"),
        ("sessions: [{id: second, at: 2025-01-01}]", "List them in order"),
        ("timeline: missing.jsonl", "there is no 'missing.jsonl'"),
    ],
)
def test_a_fault_in_an_arm_is_shown_at_the_arms_line(with_arm, line, cause):
    with pytest.raises(InputError, match=cause) as raised:
        _ = CompiledScenario.load(f"{with_arm(line)}:other").key
    assert raised.value.line == SHARED.count("\n") + 1
