"""Effects: how long they last, what they do each turn, and Concentration."""
