"""The GM builds and changes the map. Every change is an ordinary command, and so can be undone."""
