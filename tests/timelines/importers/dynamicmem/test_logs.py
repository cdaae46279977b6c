import json

import pytest

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.dynamicmem.fields import Fields
from worldreplay.timelines.importers.dynamicmem.logs import read_logs

LOG = {"app_log_id": "log_1", "timestamp": "2023-10-01 06:30:00", "app_name": "Google", "api_name": "Search"}


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "logs.json").write_text(text)
        return read_logs(tmp_path / "logs.json")

    return read_text


@pytest.mark.parametrize("document", [[LOG], {"app_logs": [LOG]}])
def test_both_forms_of_the_file_are_read(read, document):
    (log,) = read(json.dumps(document))
    assert (log.id, log.at.isoformat(), log.raw) == ("log_1", "2023-10-01T06:30:00+00:00", LOG)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps([LOG])[:-9], "cut short"),
        ('{"checkpoints": []}', "expected a list of app logs"),
        (json.dumps([LOG, LOG]), "index 1 repeats the app_log_id 'log_1'"),
        (json.dumps([LOG, 7]), "index 1 cannot be placed: it has no timestamp"),
        (json.dumps([{**LOG, "timestamp": "yesterday noon"}]), "its timestamp 'yesterday noon' is not an ISO"),
    ],
)
def test_a_file_whose_logs_cannot_be_placed_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("value", "money"),
    [
        (0.1 + 0.2, "0.30"),
        (2.675, "2.68"),
        (12, "12.00"),
        ("$1,200.5", "1200.50"),
        (-45.1, "-45.10"),
        (-0.001, "0.00"),
        (1e-7, "0.00"),
        (1e300, None),
        (float("nan"), None),
        (True, None),
        ("free", None),
    ],
)
def test_money_is_exact_to_the_cent_or_absent(value, money):
    assert Fields({"price": value}).money("price", least=-100) == money


def test_a_blank_field_gives_way_to_the_fallback_but_zero_does_not():
    merged = Fields({"name": "", "rating": 0}) | Fields({"name": "Reef", "rating": 1})
    assert (merged.text("name"), merged.integer("rating")) == ("Reef", 0)
