"""Leaving one scene for another: what a model takes along, and how it arrives. The campaign sends these commands."""
