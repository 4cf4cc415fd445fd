"""One position for every surface. Places are counted in squares along a lane, which is a straight line of cells."""

from refrega.geometry.hexes import HEX_ROWS, PITCH
from refrega.model.map import SURFACES
from tests.support.scene import Scene, foe, hero

ROW = 6


class Lane:
    """`aside` counts rows to one side of the lane. On hexes, the odd ones lie half a hex further along."""

    def __init__(self, name):
        self.name, self.surface = name, SURFACES[name]
        self.unit, self.has_hexes = self.surface.square, name.startswith("hex")
        self.ahead = 90 if name == "hex_columns" else 0
        self.back = self.ahead + 180

    def _turned(self, x, y):
        return (y, x) if self.name == "hex_columns" else (x, y)

    def point(self, along, aside=0):
        """Whole numbers along the lane are the centres of its cells."""
        y = HEX_ROWS.numbered(0, ROW)[1] + aside * PITCH if self.has_hexes else ROW + 0.5 + aside
        return self._turned((along + 0.5) * self.unit, y * self.unit)

    def at(self, along, aside=0):
        return self.surface.spot(self.point(along + self.has_hexes * (aside % 2) / 2, aside), self.unit)

    def path(self, *places):
        return [list(self.at(along)) for along in places]

    def hero(self, id, along, aside=0, **fields):
        return hero(id, self.at(along, aside), **{"facing": self.ahead, **fields})

    def foe(self, id, along, aside=0, **fields):
        return foe(id, self.at(along, aside), **{"facing": self.back, **fields})

    def wall(self, along, **fields):
        """Right across the map."""
        return {"points": [self._turned((along + 0.5) * self.unit, y * self.unit) for y in (0, 20)], **fields}

    def area(self, kind, *places, **fields):
        return {"kind": kind, "squares": [self.surface.cell_at(self.point(along)) for along in places], **fields}

    def scene(self, *models, **setup):
        return Scene(*models, surface=self.name, size=self._turned(30 * self.unit, 20 * self.unit), **setup)
