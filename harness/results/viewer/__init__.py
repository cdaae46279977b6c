"""The page under `serve` on which a person moves through time, and reads any app as it stood then."""
