"""The way in: HTTP routes, pages and Socket.IO events."""
