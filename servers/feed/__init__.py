"""Happenings that reach the agent only through the feed, and that no tool can show again."""

from worldreplay.environments.app import App, Told
from worldreplay.environments.view import View

app = App("feed", "Happenings that no app keeps.")


@app.op
def note(view: View, text: str, app: str | None = None) -> Told:
    """Put `text` in the feed as it stands, under the name of any `app`."""
    return Told(text, app=app)
