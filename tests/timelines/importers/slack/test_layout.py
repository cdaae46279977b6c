import json
import unicodedata
import zipfile

import pytest

from tests.exports import USERS, channel, events_of, said, slack_files, write_zip
from worldreplay.timelines.importers.exports import archive

NAME = "équipe-日本"
FILES = {"users.json": USERS, "channels.json": [channel(name=NAME)], f"{NAME}/2025-01-06.json": [said(0, "ça va")]}


def without_the_utf8_flag(path):
    stand_in = "x" * len(NAME.encode())
    write_zip(path, {name.replace(NAME, stand_in): content for name, content in FILES.items()})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), NAME.encode()))
    return path


def as_a_folder(path):
    with zipfile.ZipFile(without_the_utf8_flag(path)) as zipped:
        zipped.extractall(path.with_suffix(".d"))
    return path.with_suffix(".d")


def renamed(rename, more=()):
    return lambda path: write_zip(path, {rename(name): content for name, content in FILES.items()} | dict(more))


def encoded(encoding):
    return lambda path: write_zip(
        path, {n: json.dumps(c, ensure_ascii=False).encode(encoding) for n, c in FILES.items()}
    )


PACKINGS = {
    "no UTF-8 flag": without_the_utf8_flag,
    "a folder with garbled names": as_a_folder,
    "a wrapper": renamed("Export Jan\u202f6/{}".format, {"__MACOSX/x/._2025-01-06.json": b"\0", ".DS_Store": b"\0"}),
    "accents apart": renamed(lambda name: unicodedata.normalize("NFD", name)),
    "unpacked on Windows": renamed(lambda name: name.encode().decode("cp850")),
    "unpacked in the C locale": renamed(lambda name: "".join(c if c.isascii() else f"#U{ord(c):04x}" for c in name)),
    "capitals": renamed(lambda name: name.upper()),
    "backslashes": renamed(lambda name: name.replace("/", "\\")),
    "Enterprise Grid": renamed(lambda name: "org_users.json" if name == "users.json" else f"teams/acme/{name}"),
    "other files": renamed(str, {f"{NAME}/canvas_in_the_conversation.json": [said(1)], "dms.json": None}),
    "a mark": encoded("utf-8-sig"),
    "UTF-16": encoded("utf-16"),
}


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_export_gives_the_same_however_it_is_packed(cli, tmp_path, packing):
    cli("import", "slack", write_zip(tmp_path / "clean.zip", FILES), "--out", "clean")
    cli("import", "slack", PACKINGS[packing](tmp_path / "other.zip"), "--out", "other")
    assert events_of(tmp_path / "other") == events_of(tmp_path / "clean")
    assert [event["args"]["name"] for event in events_of(tmp_path / "other", "create_channel")] == [NAME]
    assert [event["args"]["text"] for event in events_of(tmp_path / "other", "post")] == ["ça va"]


@pytest.mark.parametrize(
    ("files", "flags", "cause"),
    [
        (slack_files() | {"../out.json": []}, [], "a path outside itself"),
        (slack_files() | {"/tmp/out.json": []}, [], "a path outside itself"),
        (slack_files() | {"general/2025-01-07.json": b'[\n{"ts": "1'}, [], "general/2025-01-07.json:2: not valid JSON"),
        (slack_files() | {"general/2025-01-07.json": b'[{"ts": "1",\n}]'}, [], "trailing comma"),
        (slack_files() | {"general/2025-01-07.json": b'["caf\xe9"]'}, [], "Save the file as UTF-8"),
        (slack_files() | {"general/2025-01-07.json": [{}] * 10_001}, [], "have no ts, id or name"),
        ({"users.json": [{}] * 10_001}, [], "have no ts, id or name"),
        (slack_files() | {"general/2025-01-07.json": b"[" * 100_000}, [], "nested too deeply"),
        ({"export.zip": b""}, [], "It holds export.zip"),
        (slack_files(), ["--channels", "genral"], "Did you mean 'general'?"),
        (slack_files(), ["--user", "mayaa"], "Did you mean 'maya'?"),
        (slack_files(), ["--since", "last week"], "--since: 'last week' is not an ISO date"),
        (slack_files([said(0)]), ["--until", "2020-01-01"], "nothing to import"),
    ],
)
def test_a_refused_import_says_why_and_leaves_nothing(cli, tmp_path, files, flags, cause):
    printed = cli("import", "slack", write_zip(tmp_path / "export.zip", files), "--out", "deep/s", *flags)
    assert (printed.code, cause in printed.err) == (2, True), printed.err
    assert [path.name for path in tmp_path.iterdir()] == ["export.zip"]


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_BYTES_IN_A_FILE"])
def test_a_zip_that_unpacks_past_a_limit_is_refused(cli, tmp_path, monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 1 << 20)
    write_zip(tmp_path / "big.zip", slack_files() | {"general/2025-01-07.json": b" " * (2 << 20)})
    printed = cli("import", "slack", "big.zip", "--out", "s")
    assert (printed.code, "unpacks past the limit" in printed.err) == (2, True)


def test_a_zip_that_unpacks_to_far_more_than_any_text_does_is_refused(cli, tmp_path):
    write_zip(tmp_path / "big.zip", {"general/2025-01-07.json": b"[" + b"{}," * (11 << 20)})
    assert "over 100 times its size" in cli("import", "slack", "big.zip", "--out", "s").err


def test_a_zip_that_is_cut_short_is_refused(cli, tmp_path):
    path = write_zip(tmp_path / "export.zip", slack_files())
    path.write_bytes(path.read_bytes()[:-40])
    assert "not a whole zip" in cli("import", "slack", path, "--out", "s").err
