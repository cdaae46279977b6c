"""The kinds of agent that a run can wake: a Python function, a command, and the built-in ones."""
