"""A scenario's reference notes: how large they grow, and whether they have what each task needs when it is set."""

from worldreplay.scorer.key import AnswerKey
from worldreplay.timelines.scenario import Scenario


def read_notes(scenario: Scenario, key: AnswerKey) -> tuple[dict[str, bool], int]:
    """By memory task, whether it names lines that are all there by then; and the notes' greatest size in bytes.

    That those lines give its answer is proved by the generator, which works the answer out again from their words.
    """
    sizes: dict[str, int] = {}
    answered, peak = {}, 0
    for session in scenario.sessions:
        for subject, line in session.notes.items():
            sizes[subject] = len(f"{subject}: {line}\n".encode()) if line else 0
        peak = max(peak, sum(sizes.values()))
        for task in session.tasks:
            if task.needs == "memory" and task.id in key.by_id:
                answered[task.id] = bool(task.noted) and all(map(sizes.get, task.noted))
    return answered, peak
