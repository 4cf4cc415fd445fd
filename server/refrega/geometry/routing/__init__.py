"""Cheapest routes and reach, on the open plane and on a grid. docs/routes.md gives the method."""
