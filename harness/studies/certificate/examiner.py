"""What a generator has to know of a draft, and cannot find out without the apps."""

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.writer import as_json
from worldreplay.environments.sessions import plan_sessions
from worldreplay.studies.certificate import certify
from worldreplay.timelines.loading import ScenarioFile


class Examiner:
    def feeds(self, file: ScenarioFile) -> dict[str, list[tuple[int, int]]]:
        compiled, feeds = CompiledScenario(file), {}
        for session, since in plan_sessions(file.scenario):
            if session.feed:
                history, view = compiled.world.history, compiled.view(session.at)
                events = compiled.world.events(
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
        return {task.id: task.reasons[0] for task in certify(CompiledScenario(file)).tasks if task.status == "failed"}
