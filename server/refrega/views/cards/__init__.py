"""One card for each action: gathered from a decision's events, stored with its lines, and worded for each reader."""
