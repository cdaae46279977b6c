"""The engine: apps, the store, runs, sessions and the call log. It knows no app by name."""
