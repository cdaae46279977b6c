"""A saved run in the forms that other tools read."""
