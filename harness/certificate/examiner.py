"""What a generator has to know of a draft, and cannot find out without the apps."""

from worldreplay.certificate import certify
from worldreplay.environments.log.writer import as_json
from worldreplay.environments.sessions import plan_sessions
from worldreplay.stage import Stage
from worldreplay.timelines.loading import ScenarioFile


class Examiner:
    def feeds(self, file: ScenarioFile) -> dict[str, list[tuple[int, int]]]:
        stage, feeds = Stage(file), {}
        for session, since in plan_sessions(file.scenario):
            if session.feed:
                history, view = stage.world.history, stage.view(session.at)
                events = stage.world.events(
                    history.instant(since).event if since else 0, history.instant(session.at).event
                )
                frame = {"at": view.local(session.at), "role": "member"}
                feeds[session.id] = [
                    (e.number, len(as_json([{**frame, "app": e.app, "actor": e.actor, "text": e.text}]).encode()))
                    for e in events
                    if not e.quiet and view.may_see(e.audience)
                ]
        return feeds

    def failures(self, file: ScenarioFile) -> dict[str, str]:
        return {task.id: task.reasons[0] for task in certify(Stage(file)).tasks if task.status == "failed"}
