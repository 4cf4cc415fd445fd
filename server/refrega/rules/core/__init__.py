"""What every rule stands on: the ruleset, events, the working state of a decision, prompts and rolls."""
