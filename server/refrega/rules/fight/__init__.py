"""Tests, attacks, damage and reactions."""
