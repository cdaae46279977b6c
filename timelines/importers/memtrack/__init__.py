"""MEMTRACK: a team's history in Slack, Linear and Git, with questions about it."""

from collections.abc import Sequence
from pathlib import Path

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.memtrack.clones import clone_for, find_clones
from worldreplay.timelines.importers.memtrack.configs import Instance, find_configs, read_instance
from worldreplay.timelines.importers.memtrack.scenario import InstanceScenario
from worldreplay.timelines.importers.report import Imported
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.writing import new_folder, write_scenario

__all__ = ["import_memtrack"]


def import_memtrack(path: Path, out: Path, repos: Sequence[Path] = ()) -> Imported:
    """A config file gives one scenario, and the dataset's folder gives a suite."""
    is_suite, clones, imported = path.is_dir(), find_clones(repos), Imported()
    instances = _instances(find_configs(path) if is_suite else [path])
    chosen = {instance.id: clone_for(instance.config.repository, clones) for instance in instances}
    if len(instances) == len(clones) == 1:  # There is nothing to mix up, whatever the clone is called.
        chosen = dict(zip(chosen, clones, strict=True))
    with new_folder(out) as draft:
        for instance in tracked(instances, "Importing"):
            scenario, place = InstanceScenario(instance, chosen[instance.id]), instance.id if is_suite else ""
            write_scenario(draft / place, scenario.keys(), scenario.events())
            imported.scenarios.append(out / place)
            imported.counts.update(scenario.counts)
            imported.warnings += [f"{instance.id}: {text}" for text in scenario.warnings]
    unused = (clone for clone in clones if clone not in chosen.values())
    imported.warnings += [f"{clone} was not used: no config names a repository like it." for clone in unused]
    return imported


def _instances(configs: list[Path]) -> list[Instance]:
    instances: dict[str, Instance] = {}
    for instance in map(read_instance, configs):
        if (first := instances.setdefault(instance.id.casefold(), instance)) is not instance:
            raise InputError(f"{first.document.path.name} has the same id. Rename one.", instance.document.path)
    return list(instances.values())
