"""One file a topic. Every file here is imported at the start, and declares its routes with `api` or `page`."""
