"""A Slack export, as a zip or a folder, to a scenario."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.exports.archive import open_archive
from worldreplay.timelines.importers.exports.job import Job, run
from worldreplay.timelines.importers.exports.options import Options
from worldreplay.timelines.importers.report import Imported
from worldreplay.timelines.importers.slack.day_files import Shelf
from worldreplay.timelines.importers.slack.layout import Layout
from worldreplay.timelines.importers.slack.workspace import rebuild
from worldreplay.timelines.progress import working


def import_slack(path: Path, options: Options, channels: Sequence[str] = ()) -> Imported:
    """With `channels`, only the conversations with these names or ids."""
    return run(path, options, _shapes_a_channel, partial(_fill, channels=channels))


def _shapes_a_channel(event: Event) -> bool:
    opens_a_dm = str(event.args.get("channel")).startswith("@")
    return event.app == "slack" and (opens_a_dm or event.op in ("create_channel", "rename_channel", "open_dm"))


def _fill(job: Job, channels: Sequence[str]) -> None:
    with open_archive(job.source) as files, closing(Shelf(job)) as shelf:
        layout = Layout(job.source, files, job.tally)
        chosen = layout.chosen(channels)
        with working("Reading files", lambda: sum(len(each.days) for each in layout.conversations)) as work:
            for conversation in layout.conversations:
                shelf.read(layout, conversation, work, wanted=conversation in chosen)
        rebuild(job, layout, chosen, shelf)
