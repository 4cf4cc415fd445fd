"""What the conditions on a model forbid. These are pure questions; each rule asks those that concern it."""
