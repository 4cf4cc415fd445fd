"""Attacks and reactions."""
