import itertools
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from worldreplay.servers.catalog import BUILT_IN

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def parsed(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them: a heading that comes again is numbered."""
    tokens, found = parsed(page), []
    for opening, heading in itertools.pairwise(tokens):
        if opening.type == "heading_open":
            words = "".join(part.content for part in heading.children)
            found.append(re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-"))
    return {f"{name}-{n}" if (n := found[:place].count(name)) else name for place, name in enumerate(found)}


def links(page):
    """Each relative link and image, with the file and the anchor that it leads to."""
    for part in (part for token in parsed(page) for part in token.children or []):
        if (link := part.attrs.get("href") or part.attrs.get("src")) and not (url := urlsplit(link)).scheme:
            yield link, (page.parent / unquote(url.path) if url.path else page).resolve(), unquote(url.fragment)


def broken_links(page):
    return [link for link, file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_found_and_code_is_no_link(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `work` world?\n# Twice\n# Twice\n```sh\n# comment\n```\n"
        "[a](#the-work-world) [b](page.md#twice-1) `[c](code.md)` [d](https://example.com/#x)\n"
        "[e](#comment) [f](gone.md) ![g](gone.png)\n"
    )
    assert broken_links(page) == ["#comment", "gone.md", "gone.png"]


def test_every_page_can_be_reached_from_the_readme():
    reached = [PAGES[0].resolve()]
    for page in reached:
        reached += {file for _, file, _ in links(page) if file.suffix == ".md" and file.exists()} - set(reached)
    assert [page for page in PAGES if page.resolve() not in reached] == []


def map_rows():
    """Each item of the architecture's map: its folders, and the files and folders that it names in them."""
    for line in (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8").splitlines():
        if re.match(r"- `[\w/]+/`", line):
            folders, files = (re.findall(r"`([\w/]+(?:\.py|/))`", part) for part in line.split(": ", 1))
            yield folders, files


def test_every_file_that_the_architecture_names_is_in_the_folder_of_its_row():
    named = [(folders, file) for folders, files in map_rows() for file in files]
    assert len(named) > 300
    assert [(homes, file) for homes, file in named if not any((ROOT / home / file).exists() for home in homes)] == []


def test_the_architecture_names_every_app():
    words = re.findall(r"\w+", (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8"))
    assert set(BUILT_IN) <= set(words)


def test_the_manual_has_under_30_000_words():
    """Counted as `wc -w` counts them. The app reference is written from the code, and is no part of it."""
    manual = [page for page in PAGES if page.parent.name != "apps"]
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in manual) < 30_000
