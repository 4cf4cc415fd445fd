"""Bringing what an earlier Refrega stored up to today's format."""
