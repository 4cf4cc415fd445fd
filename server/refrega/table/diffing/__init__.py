"""Differences between JSON documents, which the journal stores and patches carry."""
