"""What stands where: walls, bases and sides. Every other rule measures with these."""
