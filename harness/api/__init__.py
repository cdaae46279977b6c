"""The Python API, which the command line calls too. `worldreplay` exports these functions."""
