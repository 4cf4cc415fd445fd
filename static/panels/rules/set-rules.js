import { onTheWay, send, view } from "../../net/session.js";

/** The house rules with the changes that are on their way, so that a second change to a list keeps the first. @returns {typeof view.value.rules} */
export const comingRules = () =>
  Object.assign(
    {},
    view.value.rules,
    ...onTheWay.value.map(({ command }) => command.type === "set_rules" && command.rules),
  );

/** Changes any few house rules, and says whether the referee took them. @param {import("../../net/types.js").Commands.RulesPart} rules */
export async function setRules(rules) {
  return Boolean((await send({ type: "set_rules", rules }))?.legal);
}
