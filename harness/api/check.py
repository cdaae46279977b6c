"""`check`."""

from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from worldreplay.api.arguments import Files, as_paths
from worldreplay.studies.certificate import Certificate, certify_suite
from worldreplay.studies.certificate.thresholds import Threshold, pooled
from worldreplay.timelines.loading import load_suite
from worldreplay.timelines.progress import tracked


class Checked(BaseModel):
    format: int = 1
    ok: bool
    scenarios: list[Certificate]
    pooled: list[Threshold]
    """The statistical thresholds over a suite's small worlds, where it has several."""


def check(
    scenario: str | Path, *, jobs: int = 1, check: Files = None, on_each: Callable[[Certificate], None] | None = None
) -> Checked:
    """Validate a scenario or suite, and certify its tasks. `on_each` is given each certificate as it is made."""
    certificates = []
    for certificate in tracked(
        certify_suite(scenario, jobs, as_paths(check)), "Checking", lambda: len(load_suite(scenario))
    ):
        certificates.append(certificate)
        if on_each:
            on_each(certificate)
    together = pooled([certificate.thresholds for certificate in certificates if certificate.size == "small"])
    ok = all(certificate.ok for certificate in certificates) and not any(each.fails for each in together)
    return Checked(ok=ok, scenarios=certificates, pooled=together)
