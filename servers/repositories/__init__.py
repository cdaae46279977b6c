"""The repositories that the git and github apps share: real objects with real hashes, kept as records."""
