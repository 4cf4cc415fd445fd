"""The GM sets the stage: models, house rules and the table's texts."""
