"""The kinds of memory that are shipped. Each imports its libraries only when it is chosen."""
