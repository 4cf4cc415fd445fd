"""Lists of creatures, from spreadsheets and 5e SRD JSON. `reader.read_roster` tells them apart."""
