"""Lists of creatures, from spreadsheets and 5e creatures. `reader.read_roster` tells them apart."""
