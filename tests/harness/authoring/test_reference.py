from pathlib import Path
from typing import Literal

from worldreplay.authoring.reference import page_of, pages, write_pages
from worldreplay.environments.app import App
from worldreplay.environments.records import Record

DOCS = Path(__file__).parents[3] / "docs" / "apps"


def test_the_pages_are_up_to_date():
    saved, current = {path.name: path.read_text(encoding="utf-8") for path in DOCS.glob("*.md")}, pages()
    stale = sorted(name for name in {*saved, *current} if saved.get(name) != current.get(name))
    assert stale == [], "Run `make docs`."


def test_a_page_gives_tools_ops_and_graded_fields_from_the_code():
    class Jar(Record):
        """A <glass> jar."""

        kind = "larder.jar"
        graded_by = ("label",)
        expires = True

    app = App("larder", "Jars.", records=[Jar])

    @app.op
    def fill(view, label: str, grams: int | list[str] | None = None):
        """Fill a jar.

        Args:
            label: Jam | honey, as `<name>`.
        """

    @app.write
    def open_jar(view, lid: Literal["tight", "loose"] = "tight"):
        """Open one."""

    assert set(page_of(app).splitlines()) >= {
        "### `larder_open_jar` (`open_jar`)",
        "*Writes.* Open one.",
        "| `lid` | `tight`, `loose` | `tight` |  |",
        "### `fill`",
        "| `label` | string | required | Jam \\| honey, as `<name>`. |",
        "| `grams` | integer or list of string |  |  |",
        "| `larder.jar` | `label` | history | A &lt;glass> jar. |",
    }


def test_writing_removes_the_page_of_an_app_that_is_gone_and_no_other_file(tmp_path):
    (tmp_path / "gone.md").write_text(page_of(App("gone", "No more.")))
    (tmp_path / "notes.md").write_text("Mine.")
    write_pages(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {*pages(), "notes.md"}
