from contextlib import closing
from random import Random

import pytest

from worldreplay.environments.log.memories import unpack_value
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.packing import pack_texts

WORDS = ["plain", 'a "quote"', "{brace},", "bølge 🌊", "\ud800", "line\n", ""]


def numbered(count):
    return {str(number): f"text {number}" for number in range(count)}


def read_back(digests, log):
    log.commit()
    return unpack_value(digests, SavedRun.of(log).blob)


@pytest.mark.parametrize("seed", range(5))
def test_texts_come_back_whole_and_in_order_however_they_changed_since_the_last_snapshot(seed):
    dice = Random(seed)
    with closing(RunLog()) as log, closing(RunLog()) as fresh:
        for count in dice.choices([0, 1, 127, 128, 129, 256, 300], k=12):
            held = numbered(count) | {str(dice.randrange(count)): dice.choice(WORDS) for _ in range(min(count, 1))}
            digests = pack_texts(held, log)
            assert list(read_back(digests, log).items()) == list(held.items())
            assert digests == pack_texts(held, fresh)
            fresh.rollback()


def test_adding_a_text_leaves_the_earlier_blocks_as_they_were():
    with closing(RunLog()) as log:
        before, after = (pack_texts(numbered(count), log) for count in (1000, 1001))

    assert len(before) > 2
    assert (before[:-1], before[-1] != after[-1]) == (after[:-1], True)


def test_texts_are_stored_again_after_the_log_has_lost_them():
    with closing(RunLog()) as log:
        pack_texts(numbered(300), log)
        log.rollback()

        assert read_back(pack_texts(numbered(300), log), log) == numbered(300)
