"""Refrega: a virtual tabletop with a referee in it."""
