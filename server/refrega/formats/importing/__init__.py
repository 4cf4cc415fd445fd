"""Maps made by other tools, turned into encounters. `reader.read_file` tells them apart."""
