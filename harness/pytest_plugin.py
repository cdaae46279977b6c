"""Fixtures that give a test a world of its own. pytest loads this wherever worldreplay is installed."""
