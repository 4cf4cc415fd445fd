import assert from "node:assert/strict";
import { test } from "node:test";
import { placeNames } from "../../static/board/models/name-places.js";
import { clamp, distance, isWithin, overlaps, segmentsCross } from "../../static/board/shapes.js";

/** Bases that touch, five by three, in pixels. */
const melee = (width) =>
  Array.from({ length: 15 }, (_, i) => ({
    centre: [((i % 5) - 2) * width, (Math.floor(i / 5) - 1) * width],
    radius: width * 0.47,
    size: [30 + ((i * 17) % 60), 16],
    mayStandApart: true,
    isFirst: i === 7,
  }));

for (const width of [20, 30, 48]) {
  test(`in a melee of fifteen ${width} px wide, every name is on a phone's screen and covers nothing`, () => {
    const [bases, bounds] = [melee(width), [-180, -220, 180, 220]];
    const boxes = placeNames(bases, { bases, labels: [], bounds, px: 1 }).map((place) => place.box);
    for (const box of boxes) {
      assert.ok(isWithin(bounds, box.slice(0, 2)) && isWithin(bounds, box.slice(2)));
      assert.equal(boxes.filter((other) => overlaps(box, other)).length, 1);
      for (const { centre, radius } of bases) {
        const nearest = centre.map((value, axis) => clamp(value, box[axis], box[axis + 2]));
        assert.ok(distance(centre, nearest) > radius);
      }
    }
  });
}

test("no two leaders cross in a melee of fifteen, on a phone or a laptop", () => {
  for (const half of [180, 600]) {
    for (let width = 18; width <= 48; width += 2) {
      const bases = melee(width);
      const places = placeNames(bases, { bases, labels: [], bounds: [-half, -220, half, 220], px: 1 });
      const leaders = places.flatMap(({ leader }) => (leader ? [leader] : []));
      const crossing = leaders.filter((one) => leaders.some((other) => segmentsCross(one, other)));
      assert.equal(crossing.length, 0, `${width} px wide, in ${2 * half} px`);
    }
  }
});

test("a lone model's name stands under it, with no leader", () => {
  const bases = [{ centre: [0, 0], radius: 10, size: [40, 16], mayStandApart: true }];
  const [{ box, leader }] = placeNames(bases, { bases, labels: [], bounds: [-99, -99, 99, 99], px: 1 });
  assert.deepEqual([box.map(Math.round), leader], [[-20, -30, 20, -14], undefined]);
});
