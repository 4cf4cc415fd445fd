"""The one judge of paths: walls, bases, zones, squeezes, charges and the price. It moves nobody."""
