"""Table talk: chat, free rolls, drawings and area templates, and the GM's pins and handouts."""
