import pytest

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.kit.scenes import read_scenes


def test_an_installed_world_of_under_a_hundred_lines_is_generated_and_certified(allotments, cli, tmp_path):
    assert sum(len((allotments / name).read_text().splitlines()) for name in ("allotments.py", "scenes.txt")) < 100
    cli("generate", "allotments", "--seed", "3", "--out", tmp_path / "world")
    (certificate,) = cli("check", tmp_path / "world", "--json").json()["scenarios"]
    assert [task["status"] for task in certificate["tasks"]] == ["certified"] * 20


def test_a_misspelt_kind_is_answered_with_the_installed_one(allotments, cli, tmp_path):
    assert "allotments" in cli("generate", "alotments", "--out", tmp_path / "world").err


def test_a_line_of_a_scene_without_its_role_is_refused_by_its_number(tmp_path):
    (file := tmp_path / "scenes.txt").write_text("## hello\nA: Hi.\nand how are you\n")
    with pytest.raises(InputError, match=r"3.*ROLE: text"):
        read_scenes(file)


def test_scenes_saved_by_notepad_are_read_the_same(tmp_path):
    text = "## hello\nA: Hi.\n~B: Hé.\n\nA: Hello.\n"
    (plain := tmp_path / "plain.txt").write_text(text, encoding="utf-8")
    (saved := tmp_path / "saved.txt").write_text(text, encoding="utf-16", newline="\r\n")
    assert read_scenes(saved) == read_scenes(plain)
    assert [len(scene) for scene in read_scenes(plain)["hello"]] == [2, 1]
