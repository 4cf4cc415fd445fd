// Where the models' names go. Each stands beside its base if it can; in a melee the rest stand round it, on leader lines.
import { placeApart, placeBeside } from "../label-place.js";

/** @import { Disc, Place, Room } from "../label-place.js" */
/** @typedef {Disc & {size: import("../shapes.js").Point, mayStandApart: boolean, isFirst: boolean}} Wish */

/**
 * A place for each wish that has room, in the wishes' order. The places are added to the room's labels.
 * @type {(wishes: Wish[], room: Room) => (Place | undefined)[]}
 */
export function placeNames(wishes, room) {
  /** @type {Map<Wish, Place>} */
  const places = new Map();
  /** @type {(wanted: Wish[], find: typeof placeBeside) => void} */
  const serve = (wanted, find) => {
    for (const wish of wanted) {
      const place = places.has(wish) ? undefined : find(wish, wish.size, room);
      if (!place) continue;
      places.set(wish, place);
      room.labels.push(place);
    }
  };
  for (const some of [wishes.filter((wish) => wish.isFirst), wishes]) {
    serve(some, placeBeside);
    serve(
      some.filter((wish) => wish.mayStandApart),
      placeApart,
    );
  }
  return wishes.map((wish) => places.get(wish));
}
