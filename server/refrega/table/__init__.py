"""Running tables and their storage: seats, the journal, undo, backups and who is sent what."""
