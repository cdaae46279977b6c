"""Linear: teams, their issues with history and comments, and the projects and cycles that group them."""

from worldreplay.servers.linear import comment_tools, issue_ops, issue_tools, workspace_ops, workspace_tools
from worldreplay.servers.linear.records import app

__all__ = ["app", "comment_tools", "issue_ops", "issue_tools", "workspace_ops", "workspace_tools"]
