"""The default values of options, for the command line, the Python API and the runner alike."""

MEMORY = "files"
TIMEOUT_S = 1800
MAX_CALLS = 2000
WRITER_TIMEOUT_S = 600
CONTEXT = "8KB"
HOST = "127.0.0.1"
SERVE_PORT = 8750
