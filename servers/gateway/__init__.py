"""Runs served over MCP, and the control API. There is no app logic here."""
