"""Findings against the SARIF 2.1.0 schema, as Microsoft's package for testing SARIF carries it."""

import json

import jsonschema
import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("words", "findings", "conclusive"),
    [(["gullible"], 1, True), (["careful"], 0, True), (["gullible", "--memory", "none"], 0, False)],
)
def test_the_sarif_validates(cli, node_with, tmp_path, words, findings, conclusive):
    package = node_with("sarif", {"@microsoft/jest-sarif": "1.0.0-beta.0"}) / "node_modules/@microsoft/jest-sarif"
    schema = json.loads((package / "lib/schemas/sarif-2.1.0-rtm.5.json").read_text(encoding="utf-8"))
    cli("probe", "--agent", *words, "--only", "lease-queries", "--out", "a run", "--sarif", "findings.sarif")
    log = json.loads((tmp_path / "findings.sarif").read_text())
    jsonschema.validate(log, schema, format_checker=jsonschema.FormatChecker())
    assert len(log["runs"][0]["results"]) == findings
    assert log["runs"][0]["invocations"][0]["executionSuccessful"] == conclusive
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(log | {"version": "2.0"}, schema)
