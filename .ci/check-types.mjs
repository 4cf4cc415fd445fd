// Does what `tsc` does, and also checks the attributes in html`` templates, which to `tsc` are only text.
import { fileURLToPath } from "node:url";
import htm from "htm";
import ts from "typescript";

const config = ts.getParsedCommandLineOfConfigFile(
  fileURLToPath(new URL("tsconfig.json", import.meta.url)),
  {},
  ts.sys,
);
const program = ts.createProgram(config.fileNames, config.options);
const checker = program.getTypeChecker();
const problems = [...config.errors, ...ts.getPreEmitDiagnostics(program)];

const sources = config.fileNames.map((name) => program.getSourceFile(name));

const exported = (module, name) => checker.getExportsOfModule(module).find((symbol) => symbol.name === name);
const namesIn = (type) => checker.getPropertiesOfType(type).map((symbol) => symbol.name);

/** The attributes of each HTML and SVG element, as preact declares them. */
function elementAttributes() {
  const file = program.getSourceFiles().find(({ fileName }) => fileName.endsWith("/preact/src/jsx.d.ts"));
  const elements = exported(exported(checker.getSymbolAtLocation(file), "JSXInternal"), "IntrinsicElements");
  const tags = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(elements));
  return new Map(tags.map((tag) => [tag.name, new Set(namesIn(checker.getTypeOfSymbol(tag)))]));
}

/** The props that a file's components declare. */
function propsIn({ statements }) {
  const components = statements.filter((node) => ts.isFunctionDeclaration(node) && /^[A-Z]/.test(node.name.text));
  return components.flatMap(({ parameters: [props] }) => (props ? namesIn(checker.getTypeAtLocation(props)) : []));
}

const ELEMENTS = elementAttributes();
const OF_ANYTHING = new Set([...[...ELEMENTS.values()].flatMap((names) => [...names]), ...sources.flatMap(propsIn)]);
// The page's own events, which ui/complaints.js sends.
const OWN_EVENTS = new Set(["oncomplaint"]);

const NODE = Symbol("node");

const isAlwaysAllowed = (name) => name === "key" || name.startsWith("data-") || OWN_EVENTS.has(name);

function* faultsOfElement(tag, attributes) {
  const known = ELEMENTS.get(tag);
  if (!known) return yield `There is no element <${tag}>.`;
  for (const name of Object.keys(attributes)) {
    if (!known.has(name) && !isAlwaysAllowed(name)) yield `<${tag}> has no attribute '${name}'.`;
  }
}

function* faultsOfComponent(tag, attributes) {
  const type = checker.getTypeAtLocation(tag);
  const [signature] = type.getCallSignatures();
  if (!signature) {
    // An element that is chosen at run time, such as `isForm ? "form" : "div"`.
    const choices = (type.isUnion() ? type.types : [type]).filter((choice) => choice.isStringLiteral());
    const faults = choices.map(({ value }) => [...faultsOfElement(value, attributes)]);
    if (faults.every((ofOne) => ofOne.length)) yield* faults[0] ?? [];
    return;
  }
  const props = signature.parameters[0] && checker.getNonNullableType(checker.getTypeOfSymbol(signature.parameters[0]));
  if (props?.flags & ts.TypeFlags.Any) return;
  for (const [name, value] of Object.entries(attributes)) {
    const prop = props && checker.getPropertyOfType(props, name);
    // A component that takes any further props hands them on, to an element or to another component.
    const isHandedOn = props?.getStringIndexType() && OF_ANYTHING.has(name);
    if (prop) yield* faultsOfValue(`'${name}' of <${tag.getText()}>`, value, checker.getTypeOfSymbol(prop));
    else if (!isHandedOn && !isAlwaysAllowed(name)) yield `<${tag.getText()}> takes no prop '${name}'.`;
  }
}

/** Only plain words are checked, such as `kind="primary"`: an expression in a template gets no type from its place. */
function* faultsOfValue(place, value, wanted) {
  if (typeof value !== "string" || value.includes("[object Object]")) return;
  if (!checker.isTypeAssignableTo(checker.getStringLiteralType(value), wanted)) {
    yield `${place} is ${checker.typeToString(wanted)}, not "${value}".`;
  }
}

/** Holds an expression's syntax node. Where it is spread, it gives the keys of an object literal, and else none. */
function standIn(node) {
  const keys = ts.isObjectLiteralExpression(node) ? node.properties.flatMap(({ name }) => name?.text ?? []) : [];
  return Object.assign(Object.create({ [NODE]: node }), Object.fromEntries(keys.map((key) => [key, undefined])));
}

/** Lets htm itself parse the template, with the syntax nodes of its expressions in place of their values. */
function checkTemplate({ template }) {
  const spans = template.templateSpans ?? [];
  const texts = [(template.head ?? template).text, ...spans.map((span) => span.literal.text)];
  const values = spans.map((span) => standIn(span.expression));
  const check = (tag, attributes) => {
    const faults = tag[NODE] ? faultsOfComponent(tag[NODE], attributes ?? {}) : faultsOfElement(tag, attributes ?? {});
    const at = tag[NODE] ?? template;
    for (const messageText of faults) {
      const place = { file: at.getSourceFile(), start: at.getStart(), length: at.getWidth() };
      problems.push({ ...place, messageText, category: ts.DiagnosticCategory.Error, code: 0 });
    }
  };
  htm.call(check, texts, ...values);
}

function visit(node) {
  if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === "html") checkTemplate(node);
  ts.forEachChild(node, visit);
}

sources.forEach(visit);
const host = { getCanonicalFileName: (name) => name, getCurrentDirectory: process.cwd, getNewLine: () => "\n" };
process.stdout.write(ts.formatDiagnostics(problems, host));
process.exitCode = problems.length ? 1 : 0;
