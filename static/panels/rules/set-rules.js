import { send } from "../../net/session.js";

/** Changes any few house rules, and says whether the referee took them. @param {import("./book.js").Json} rules */
export async function setRules(rules) {
  return Boolean((await send({ type: "set_rules", rules }))?.legal);
}
