import io
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from worldreplay import InputError
from worldreplay.environments.log.blobs import MOST_WHOLE
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import FORMAT
from worldreplay.environments.log.writer import RunLog

RELEASED = Path(__file__).parents[1] / "released/format-1/run/001-handover-1.db"


@pytest.mark.parametrize("size", [0, 1, MOST_WHOLE, MOST_WHOLE + 1, 15_000_000])
def test_a_content_comes_back_as_it_was_under_one_digest_however_it_was_given(size):
    log, content = RunLog(), random.Random(size).randbytes(size)
    digest = log.keep_file(io.BytesIO(content))
    assert log.keep(content) == digest
    log.commit()
    blob = SavedRun.of(log).blob
    assert (blob(digest), blob(digest, 100_000)) == (content, content[:100_000])


@pytest.mark.parametrize("share", [0, 0.5, 1], ids=["at its start", "in its middle", "at its end"])
def test_a_run_grows_by_what_is_added_to_a_memory_and_not_by_copies_of_it(tmp_path, share):
    chance, content = random.Random(1), b""
    with closing(RunLog(tmp_path / "run.db")) as log:
        for _ in range(40):
            place = int(len(content) * share)
            content = content[:place] + chance.randbytes(50_000).hex().encode() + content[place:]
            log.keep(content)
        log.commit()
    assert (tmp_path / "run.db").stat().st_size < 2 * len(content)  # Copies would come to twenty times.


def test_a_run_of_the_first_format_is_brought_up_to_date_when_it_is_written_to_or_copied(tmp_path):
    copied, content = RunLog(), bytes(range(256)) * 1000
    with closing(sqlite3.connect(shutil.copy(RELEASED, tmp_path / "old.db"))) as source:
        copied.copy(source)
    for log in (RunLog(tmp_path / "old.db"), copied):
        with closing(log):
            digest = log.keep(content)
            log.commit()
            assert log.connection.execute("PRAGMA user_version").fetchone() == (FORMAT,)
            saved = SavedRun.of(log)
            assert saved.blob(digest) == content
            assert saved.blob(saved.attempts[0].overlay)


@pytest.mark.parametrize("left", [0, 0.5, 0.99, 0.9999])
def test_a_file_that_is_cut_short_is_refused(tmp_path, left):
    whole = RELEASED.read_bytes()
    (tmp_path / "cut.db").write_bytes(whole[: int(len(whole) * left)])
    with pytest.raises(InputError, match="this is not a readable run"):
        SavedRun.open(tmp_path / "cut.db")
