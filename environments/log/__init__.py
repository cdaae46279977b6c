"""What a run leaves behind: one SQLite file with every attempt, turn, call, write and snapshot."""
