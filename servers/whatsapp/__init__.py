"""WhatsApp: the user's chats with contacts and groups."""

from worldreplay.servers.whatsapp import ops, tools
from worldreplay.servers.whatsapp.records import app

__all__ = ["app", "ops", "tools"]
