"""The story of one task, as `why` prints it and the report lays it out. All is read from the saved run."""
