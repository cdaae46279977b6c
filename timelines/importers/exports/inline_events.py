"""Giving the events of a scenario's YAML a file of their own, since YAML cannot hold a history of any length."""

import itertools
import os
from pathlib import Path
from textwrap import indent

from ruamel.yaml import YAML
from ruamel.yaml.tokens import AliasToken, AnchorToken

from worldreplay.timelines.documents import to_yaml
from worldreplay.timelines.loading import ScenarioFile
from worldreplay.timelines.writing import TIMELINE_NAME


def timeline_place(file: ScenarioFile) -> Path:
    """Within the scenario's folder: the file of its events, or for inline ones a name that is free."""
    home, usual = file.document.path.parent, Path(TIMELINE_NAME)
    if file.inline is None:
        return file.timeline.relative_to(home)
    places = itertools.chain([usual], (usual.with_stem(f"{usual.stem}-{n}") for n in itertools.count(2)))
    return next(place for place in places if not os.path.lexists(home / place))


def moving_note(file: ScenarioFile) -> str | None:
    """To be asked before the events have moved."""
    if file.inline is None:
        return None
    return f"The events of {file.document.path.name} go to {timeline_place(file)}. Edit them there."


def without_events(file: ScenarioFile) -> str:
    """The YAML's text, naming a timeline file. Inline events stay as comments, and so do the comments on them."""
    text = file.document.text
    if file.inline is None:
        return text
    name = str(timeline_place(file))
    if span := _span_of_events(text):
        before, events, after = text[: span.start], text[span.start : span.stop], text[span.stop :]
        margin = events[: len(events) - len(events.lstrip(" "))]
        line = f"{margin}timeline: {name}  # The events below went there, and are not read here.\n"
        return before + line + indent(events, "# ", lambda old: not (old.isspace() or old.startswith("#"))) + after
    anew = to_yaml({**file.document.data, "timeline": name})
    return f"{anew}\n# This file as it was before its events went to {name}:\n{indent(text, '# ')}"


def _span_of_events(text: str) -> range | None:
    """The lines of the key `timeline`. None if it has none to itself, or if an alias elsewhere needs them."""
    root = YAML(typ="safe", pure=True).compose(text)
    names = [key.value for key, _ in root.value]
    if root.flow_style or "timeline" not in names:
        return None
    marks = [*(key.start_mark for key, _ in root.value), root.end_mark][names.index("timeline") :]
    span = range(*(mark.index if mark.index == len(text) else mark.index - mark.column for mark in marks[:2]))
    anchors = set()
    for token in YAML(typ="safe", pure=True).scan(text):
        if isinstance(token, AnchorToken) and token.start_mark.index in span:
            anchors.add(token.value)
        elif isinstance(token, AliasToken) and token.start_mark.index not in span and token.value in anchors:
            return None
    return span
