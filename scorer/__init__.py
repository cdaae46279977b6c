"""From a saved run to verdicts, diagnoses, metrics and statistics. It knows no app by name."""
