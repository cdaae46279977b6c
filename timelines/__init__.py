"""What happened: events, scenarios, and the ways to make them."""
