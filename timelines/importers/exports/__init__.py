"""What the importers of Slack, Linear and Git exports share."""
