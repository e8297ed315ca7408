// Holds the page's syntax, browser APIs and styles to what old browsers have, by MDN's tables.
// This is the only check for iOS, as no old Safari can be run here.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { parse as parseScript } from "acorn";
import * as csstree from "css-tree";
import ts from "typescript";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */

/** @type {CompatData} */
const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
const FOLDER = "../../assets/room";
/** The oldest that start.js lets in. */
const FLOOR = /** @type {const} */ ([
  ["chrome", 69],
  ["safari_ios", 12],
]);
/** Their absence does no harm. */
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "-webkit-overflow-scrolling",
  "cursor",
  "text-wrap",
];

/** @param {string} name */
const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
/** @param {string} ending */
const filesOf = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));

/** @param {Identifier | undefined} feature @param {string[]} prefixes Those that the page also writes. */
function isTooNew(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return FLOOR.some(([browser, version]) => {
    const ways = [support[browser] ?? []].flat();
    return !ways.some((way) => {
      const isPlain = !way.flags && !way.alternative_name;
      const since = Number.parseFloat(String(way.version_added).replace("≤", ""));
      return isPlain && since <= version && (!way.prefix || prefixes.includes(way.prefix));
    });
  });
}

/** The features in a style sheet that the floor lacks. @param {string} text */
function newStyles(text) {
  const { properties, selectors, types } = tables.css;
  /** @type {string[]} */
  const found = [];
  /** @param {string} name @param {Identifier | undefined} feature @param {string[]} [prefixes] */
  const check = (name, feature, prefixes) => isTooNew(feature, prefixes) && found.push(name);
  csstree.walk(csstree.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Declaration" && !node.property.startsWith("--")) {
      const name = node.property.replace("-webkit-", "");
      const prefixes = text.includes(`-webkit-${name}:`) ? ["-webkit-"] : [];
      if (OPTIONAL.includes(node.property)) return;
      if (!properties?.[name]) found.push(name);
      check(name, properties?.[name], prefixes);
      const value = csstree.generate(node.value);
      for (const word of value.split(/[ ,]/)) check(`${name}: ${word}`, properties?.[name]?.[word]);
      if (name === "overflow" && value.includes(" ")) found.push("two overflows");
      const isFlex = this.block && csstree.generate(this.block).includes("display:flex");
      if (name.endsWith("gap") && isFlex) found.push("gap in a flex box");
    } else if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      check(`:${node.name}`, selectors?.[node.name]);
      if (node.name === "not" && csstree.generate(node).includes(",")) found.push(":not(a, b)");
    } else if (node.type === "Function") {
      check(`${node.name}()`, types?.[node.name] ?? types?.color?.[node.name]);
    } else if (node.type === "Dimension") {
      if (!["px", "em", "rem", "vh", "vw", "vmin", "fr", "s", "deg"].includes(node.unit)) {
        found.push(node.unit);
      }
    } else if (node.type === "Atrule") {
      check(`@${node.name}`, tables.css["at-rules"]?.[node.name]);
    } else if (node.type === "FeatureRange" || node.type === "NestingSelector") {
      found.push(node.type);
    }
  });
  return found;
}

/** The browser's own functions and properties that scripts use and the floor lacks. @param {string[]} paths */
function newApis(paths) {
  const options = { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  /** @type {Set<string>} */
  const found = new Set();
  /** A type's name in the tables, and those of the types that it extends. @param {ts.Type} type @returns {string[]} */
  function lineage(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
    const symbol = checker.getApparentType(type).getSymbol();
    if (!symbol) return [];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    return [symbol.name.replace(/^Readonly|Constructor$/g, ""), ...bases.flatMap(lineage)];
  }
  /** @param {string} name */
  const entry = (name) => tables.api[name] ?? tables.javascript.builtins?.[name];
  /** @param {ts.Node} node */
  function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node)) return;
    const source = checker.getSymbolAtLocation(node)?.declarations?.[0]?.getSourceFile();
    if (!source || !program.isSourceFileDefaultLibrary(source)) return;
    const { parent, text } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    const owners = isMember ? lineage(checker.getTypeAtLocation(parent.expression)) : ["Window"];
    const features = owners.map((owner) => entry(owner)?.[text]);
    if (!isMember) features.push(entry(text));
    if (features.some((feature) => isTooNew(feature))) found.add(text);
  }
  for (const path of paths) visit(/** @type {ts.Node} */ (program.getSourceFile(path)));
  return [...found];
}

test("the scripts are ES2019, and the one that every browser reads is ES5", () => {
  for (const name of filesOf(".js")) {
    if (name === "start.js") parseScript(read(name), { ecmaVersion: 5 });
    else parseScript(read(name), { ecmaVersion: 2019, sourceType: "module" });
    assert.doesNotMatch(read(name), /\(\?<[=!]/, "iOS has no lookbehind before 16.4");
  }
});

test("the scripts use no API that the floor lacks", () => {
  assert.deepEqual(newApis(filesOf(".js").map((name) => `${FOLDER}/${name}`)), []);
});

test("the styles use nothing that the floor lacks", () => {
  const inline = /<style>(.*)<\/style>/s.exec(read("no-room.html"))?.[1] ?? assert.fail();
  assert.deepEqual([...filesOf(".css").map(read), inline].flatMap(newStyles), []);
});

test("these checks can fail", () => {
  assert.deepEqual(newApis(["too-new.js"]), [
    "replaceChildren",
    "animate",
    "at",
    "structuredClone",
    "ResizeObserver",
  ]);
  const styles = `a:is(b) { inset: 0; display: flex; gap: clamp(1px, 1cqw, 2px) }
    @media (height < 9px) { a { overflow-wrap: anywhere } }`;
  assert.deepEqual(newStyles(styles), [
    ":is",
    "inset",
    "gap in a flex box",
    "clamp()",
    "cqw",
    "FeatureRange",
    "overflow-wrap: anywhere",
  ]);
});

test("the page is under 60 KB", () => {
  const served = [".html", ".css", ".js"].flatMap(filesOf);
  const bytes = Buffer.byteLength(served.map(read).join(""));
  assert.ok(bytes < 60000, `${bytes} bytes`);
});
