import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, plus, rounded } from "../../static/board/shapes.js";
import { bordersOf, gathered } from "../../static/board/surfaces/cells.js";
import { SURFACES } from "../../static/board/surfaces/index.js";

const { table, grid, hex_rows: rows, hex_columns: columns } = SURFACES;
const near = (a, b) => assert.ok(distance(a, b) < 1e-3, `${a} is not ${b}`);
const POINTS = Array.from({ length: 200 }, (_, i) => [3 + ((i * 0.7548) % 5), 3 + ((i * 0.5698) % 5)]);
const GRIDS = Object.entries({ grid, rows, columns });
const HEXES = GRIDS.slice(1);

test("every surface has every member", () => {
  for (const surface of [table, rows, columns]) assert.deepEqual(Object.keys(surface).sort(), Object.keys(grid).sort());
});

test("hex 0;0 is at the bottom left, and odd rows and columns are shifted away from it", () => {
  near(rows.snapped([0.4, 0.4], 1), [0.5, 0.5774]);
  near(rows.snapped([1.1, 1.4], 1), [1, 1.4434]);
  near(columns.snapped([1.4, 1.1], 1), [1.4434, 1]);
  assert.deepEqual(rows.placeOf([3, 1.4]), [2, 1]);
  assert.deepEqual(columns.placeOf([1.4, 3]), [1, 2]);
});

test("the open table's coordinates are in the table's unit", () => {
  assert.deepEqual(rounded(table.placeOf([25.4, 5.08], 1 / 2.54)), [10, 2]);
});

for (const [name, surface] of GRIDS) {
  const { cells } = surface;

  test(`${name}: a point belongs to the cell with the nearest middle`, () => {
    const middles = cells.middlesIn([3, 3, 8, 8]);
    for (const point of POINTS) {
      const least = Math.min(...middles.map((middle) => distance(middle, point)));
      assert.ok(distance(cells.middleOf(cells.cellAt(point)), point) <= least + 1e-9);
    }
  });

  test(`${name}: a base that is picked up and put down stays, and is hit on its own cells only`, () => {
    for (const width of [1, 2, 3, 4]) {
      const at = surface.snapped([5.2, 5.3], width);
      const [centre, covered] = [surface.centreOf(at, width), gathered(cells, surface.footprint(at, width))];
      near(surface.snapped(centre, width), at);
      for (const point of POINTS) {
        const gap = surface.gapTo(point, centre, width);
        if (Math.abs(gap) > 1e-6) assert.equal(gap < 0, covered.has(String(cells.cellAt(point))));
      }
    }
  });

  test(`${name}: a ring of cells has a border and a hole`, () => {
    const at = surface.snapped([5.2, 5.3], 3);
    const ring = gathered(cells, surface.footprint(at, 3));
    ring.delete(String(cells.cellAt(surface.centreOf(at, 3))));
    const sides = bordersOf(cells, ring).map((loop) => loop.length);
    assert.deepEqual(new Set(sides), new Set([cells.corners.length, 3 * cells.corners.length]));
  });

  test(`${name}: the keys reach every neighbour, and the opposite key leads back`, () => {
    const keys = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
    for (const from of POINTS.slice(0, 6).map((point) => cells.middleOf(cells.cellAt(point)))) {
      const reached = keys.map((key) => surface.stepped(from, key));
      for (const step of cells.neighbours) assert.ok(reached.some((to) => distance(to, plus(from, step)) < 1e-6));
      for (const [i, [x, y]] of keys.entries()) near(surface.stepped(reached[i], [-x, -y]), from);
    }
  });

  test(`${name}: a click marks out one cell`, () => {
    const [left, bottom, right, top] = surface.blockBetween([5.2, 5.3], [5.2, 5.3], true);
    const inside = cells.middlesIn([3, 3, 8, 8]).filter(([x, y]) => x > left && x < right && y > bottom && y < top);
    assert.deepEqual(inside, [cells.middleOf(cells.cellAt([5.2, 5.3]))]);
  });
}

for (const [name, surface] of HEXES) {
  const home = surface.snapped([5, 5], 1);

  test(`${name}: bases cover 1, 3, 7 and 12 hexes`, () => {
    assert.deepEqual(
      [1, 2, 3, 4, 5, 6].map((width) => surface.footprint(home, width).length),
      [1, 3, 7, 12, 19, 27],
    );
  });

  test(`${name}: nine hexes touch a base of three, and twelve one of seven`, () => {
    const touching = (width) =>
      surface.cells
        .middlesIn([0, 0, 10, 10])
        .filter((hex) => !surface.gapBetween(hex, 1, surface.centreOf(home, width), width));
    assert.deepEqual(
      [1, 2, 3].map((width) => touching(width).length),
      [6, 9, 12],
    );
  });

  test(`${name}: a short step ends on a neighbour, whichever way it points`, () => {
    for (const to of POINTS.map((point) => surface.snapped(point, 1)))
      assert.equal(Math.round(distance(surface.shortened(home, to, 1), home) * 1000), distance(to, home) ? 1000 : 0);
  });

  test(`${name}: a drag from middle to middle measures a picture's hexes, also round a bend`, () => {
    const [first, second] = surface.cells.neighbours;
    const far = [0, 1].map((i) => 0.4 * (3 * first[i] + 2 * second[i]));
    assert.equal(surface.cells.lengthAcross([0, 0], far).toFixed(3), "2.000");
    assert.equal(surface.cells.laidOver([0, 0], far, 0.4).length, 6);
  });
}

test("a model on hexes faces a side, unless the house rule is off", () => {
  assert.deepEqual(
    [rows, columns].map(({ turns }) => turns({ hex_facing: true }).first),
    [0, 30],
  );
  assert.equal(rows.turns({ hex_facing: true }).fine, 60);
  assert.equal(rows.turns({ hex_facing: false }).fine, 1);
});
