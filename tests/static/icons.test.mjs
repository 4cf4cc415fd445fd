import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ICON_WORDS, WORD_LANGUAGES } from "../../static/board/models/icon-words.js";
import { CONDITION_ICONS, iconLabel, iconOf, TYPE_ICONS } from "../../static/board/models/icons.js";

const inProject = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => JSON.parse(readFileSync(inProject(path), "utf8"));

for (const [icon, names] of Object.entries({
  "long-legged-spider": ["Giant Wolf Spider", "Riesenspinne 2", "Araña gigante", "Aranha-gigante"],
  "goblin-head": ["Goblin archer", "GOBLINS", "Goblin3"],
  "wizard-face": ["Erzmagierin", "Maga"],
  skeleton: ["Warhorse Skeleton"],
  giant: ["Frost Giant", "Hügelriese"],
})) {
  test(`names call for ${icon}`, () => {
    for (const name of names) assert.equal(iconOf({ name }), icon, name);
  });
}

test("a person's name calls for nothing", () => {
  for (const name of ["Leon", "Roger", "Renato", "Catherine", ""]) assert.equal(iconOf({ name }), undefined, name);
});

test("a choice beats the name, and the name beats the type", () => {
  const wolf = { name: "Wolf", creature_type: "undead" };
  const icons = ["bat", "initials", "constructor", ""].map((icon) => iconOf({ ...wolf, icon }));
  assert.deepEqual(icons, ["bat", undefined, "wolf-head", "wolf-head"]);
  assert.equal(iconOf({ ...wolf, name: "Bob" }), "skeleton");
});

test("the pictures that are used are the ones that are shipped, and have labels", () => {
  const used = new Set([...Object.keys(ICON_WORDS), ...TYPE_ICONS.values(), ...CONDITION_ICONS.values()]);
  assert.deepEqual(new Set(readdirSync(inProject("static/vendor/game-icons")).map((file) => file.slice(0, -4))), used);
  for (const icon of Object.keys(ICON_WORDS))
    for (const language of WORD_LANGUAGES) assert.ok(iconLabel(icon, language));
});

const readyModels = readdirSync(inProject("maps"), { recursive: true })
  .filter((file) => file.endsWith(".json"))
  .map((file) => read(`maps/${file}`))
  .flatMap((ready) => ready.models ?? ready.scenes.flatMap((scene) => scene.models));

test("every ready model and every monster has a picture", () => {
  const { monsters } = read("server/refrega/formats/creatures/bestiary/monsters.json");
  const models = [...readyModels, ...monsters];
  assert.deepEqual(
    models.filter((model) => !iconOf(model)).map(({ name }) => name),
    [],
  );
});

for (const language of ["de", "es", "pt_BR"]) {
  test(`a ready model keeps its picture under its name in ${language}`, () => {
    const catalogue = readFileSync(inProject(`server/refrega/language/${language}.po`), "utf8");
    const names = new Map([...catalogue.matchAll(/^msgid "(.+)"\nmsgstr "(.+)"/gm)].map((match) => match.slice(1)));
    const translated = readyModels.filter(({ name }) => names.has(name));
    assert.ok(translated.length > 20);
    for (const model of translated)
      assert.equal(iconOf({ ...model, name: names.get(model.name) }), iconOf(model), model.name);
  });
}
