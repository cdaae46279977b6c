"""The built-in agents that call no model: baselines, and controls that test a scenario."""
