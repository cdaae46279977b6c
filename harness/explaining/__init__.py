"""Putting a saved run into words: its headline, and the story of each task. All is read from the run's folder."""
