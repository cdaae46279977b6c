"""Aids for people who write scenarios: the JSON Schema, and the reference pages of the apps."""
