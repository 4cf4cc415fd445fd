"""A campaign's backup file: one zip, whose parts are read one by one, so that damage to one spares the others."""
