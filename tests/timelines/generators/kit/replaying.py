from worldreplay.timelines.generators.kit.ledger import Ledger
from worldreplay.timelines.generators.kit.state import answer


def assert_just_enough(working, query, at):
    """The evidence gives the gold, alone and among its rivals, and without any one happening it does not."""
    rivals = {each for _, source in [*working.stale, *working.claimed] for each in source.thread if each.at < at}

    def answers(evidence):
        ledgers = (Ledger(sorted(part, key=lambda each: each.at)) for part in (evidence, evidence | rivals))
        return {answer(query, ledger.state(at)) for ledger in ledgers}

    assert answers({*working.needed}) == {working.gold}
    for left_out in working.needed:
        assert answers({*working.needed} - {left_out}) != {working.gold}, left_out.meaning
