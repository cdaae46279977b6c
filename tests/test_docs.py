import itertools
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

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


def test_every_file_that_the_architecture_names_is_there():
    """A path that does not start at the root lies in the folder of the one before it."""
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    folder, named = ROOT, []
    for path in re.findall(r"`([\w/]+(?:\.py|/))`", text):
        if (ROOT / path).exists():
            folder = (ROOT / path).parent
        named.append(any((home / path).exists() for home in (ROOT, folder, *folder.glob("*/"))) or path)
    assert len(named) > 80
    assert [path for path in named if path is not True] == []
