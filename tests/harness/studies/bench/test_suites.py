import pytest

from worldreplay.compiled import digest_of
from worldreplay.scorer.provenance import joint_digest
from worldreplay.timelines.generators.kinds import write_suite
from worldreplay.timelines.generators.suites import SUITES, suite_name
from worldreplay.timelines.loading import load_suite

DIGESTS = {"smoke-1": "34bbe57ea1e05384", "standard-1": "9ee35960ecbb3ea0", "full-1": "2a226fe9fde95ace"}
MARKS = {"smoke-1": [], "standard-1": [pytest.mark.slow], "full-1": [pytest.mark.soak]}


@pytest.mark.parametrize("name", [pytest.param(name, marks=MARKS[name]) for name in SUITES])
def test_a_named_suite_never_changes(name, tmp_path):
    write_suite(SUITES[name].requests(), tmp_path / name)
    files = load_suite(tmp_path / name)
    digest, tasks = joint_digest(list(map(digest_of, files))), sum(len(list(f.scenario.tasks())) for f in files)

    assert digest == DIGESTS[name], (
        f"{name} is now {digest}, with {tasks} tasks. If it has been released, give the new worlds a new name. "
        "If not, pin this digest, and measure the README's table again with `make ranking`."
    )


def test_a_seed_gives_as_many_worlds_and_shares_none():
    suites = [set(SUITES["standard-1"].requests(seed)) for seed in (None, 0, 1, 2**130)]

    assert len(set.union(*suites)) == 4 * len(suites[0])
    assert suite_name("smoke-1", 7) == "smoke-1-seed-7"
    assert str(2**130) not in suite_name("smoke-1", 2**130)
