"""House rules as a whole: how they are described to a form, and which mixes of them make no sense."""
