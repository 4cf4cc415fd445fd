"""What a model spends its budget on, beside moving and attacking."""
