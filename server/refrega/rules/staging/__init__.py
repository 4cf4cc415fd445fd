"""The GM sets the stage: models, who plays them, house rules and the table's texts."""
