"""Effects: putting them on, taking them off, and how long they last."""
