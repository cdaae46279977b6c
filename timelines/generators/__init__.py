"""Worlds made from a seed: facts first, then the events that evidence them, then the tasks."""
