"""What each reader is told. Everything that is sent to anybody is built here, from an allow-list."""
