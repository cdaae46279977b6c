"""What became of each planted canary, and of what the agent was told in confidence."""
