"""Worlds as environments for training, in which the trainer makes each call for the agent."""
