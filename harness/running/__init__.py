"""Taking an agent through scenarios, session by session."""
