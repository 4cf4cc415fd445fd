"""What happens to a model: saves, damage, healing, the pulses of effects, and changing a result."""
