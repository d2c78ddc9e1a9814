// Fails if a script or a style uses something that a browser in browsers.json lacks, by MDN's tables. TypeScript says
// which interface each name in a script belongs to. ESLint checks the scripts' syntax.
//
// Usage: node compat.js [FILE...]

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import * as css from "css-tree";
import ts from "typescript";

const require = createRequire(import.meta.url);
const tables = require("@mdn/browser-compat-data");
const oldest = require("./browsers.json");

/** Features that the pages can work without. */
const OPTIONAL = [
  /^api\.(Navigator\.(vibrate|wakeLock)|WakeLock)/, // the scanner checks for them
  /\.-(webkit|moz)-/, // meant for one engine
  /^css\.properties\.scrollbar-width/,
  /^css\.properties\.align-content\.start/, // the tables mean block layout; grids have long had it
];

/** What static/browser-check.js takes as the sign of a browser that is new enough. */
const SIGN = "css.types.length.viewport_percentage_units_dynamic";

/** @typedef {{where: string, path: string}} Use `path` is a feature's place in the tables, if they list it */

/** The first version with a feature under its own name. @param {any} support */
function firstVersion(support) {
  const versions = [support].flat()
    .filter((each) => each.version_added && !each.flags && !each.prefix && !each.alternative_name)
    .map((each) => (each.version_added.startsWith("≤") ? 0 : parseFloat(each.version_added) || Infinity));
  return Math.min(...versions);
}

/** @param {string} path */
const supportOf = (path) => path.split(".").reduce((table, key) => table?.[key], tables)?.__compat?.support;

/** The browsers that are too old for a feature. @param {string} path */
function lacking(path) {
  const support = supportOf(path);
  if (!support || OPTIONAL.some((pattern) => pattern.test(path))) return [];
  return Object.entries(oldest)
    .filter(([browser, version]) => firstVersion(support[browser]) > version)
    .map(([browser, version]) => `${browser} ${version}`);
}

/** @param {string[]} files @returns {Use[]} */
function scriptUses(files) {
  const program = ts.createProgram(files, { allowJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  /** @type {Use[]} */
  const uses = [];

  /** @param {ts.Node} node */
  function visit(node) {
    const declarations = ts.isIdentifier(node) ? (checker.getSymbolAtLocation(node)?.declarations ?? []) : [];
    const source = node.getSourceFile();
    for (const declaration of declarations.filter((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) {
      const where = `${relative(".", source.fileName)}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      for (const path of pathsOf(node, declaration)) uses.push({ where, path });
    }
    ts.forEachChild(node, visit);
  }

  /** Where the tables may list a name. They file a mixin's members under the interfaces that have them.
   * @param {ts.Node} node @param {ts.Declaration} declaration */
  function pathsOf(node, declaration) {
    const name = node.getText();
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
      return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
    }
    const receiver = node.parent.expression;
    const declarer = ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text.replace(/^Readonly|Constructor$/, "") : "";
    const owners = [declarer, ...lineage(checker.getNonNullableType(checker.getTypeAtLocation(receiver)))];
    return [
      `api.${receiver.getText()}.${name}_static`, `javascript.builtins.${receiver.getText()}.${name}`,
      ...owners.flatMap((owner) => [`api.${owner}.${name}`, `javascript.builtins.${owner}.${name}`, `javascript.builtins.Intl.${owner}.${name}`]),
    ];
  }

  /** The names of a type and of all that it extends. @param {ts.Type} type @returns {string[]} */
  function lineage(type) {
    return [type.symbol?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  }

  for (const file of files) visit(/** @type {ts.SourceFile} */ (program.getSourceFile(file)));
  return uses;
}

/** The tables group these units. */
const UNITS = { d: "viewport_percentage_units_dynamic", l: "viewport_percentage_units_large", s: "viewport_percentage_units_small" };

/** @param {css.CssNode} node @param {css.WalkContext} within @returns {string[]} */
function stylePaths(node, { declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${declaration?.property}.${node.name}`];
    case "Operator":
      return declaration?.property === "content" && node.value === "/" ? ["css.properties.content.alt_text"] : [];
    case "Function":
      return ["", "color.", "gradient.", "basic-shape."].map((group) => `css.types.${group}${node.name}`);
    case "Dimension": {
      const viewport = Object.entries(UNITS).find(([size]) => node.unit.startsWith(`${size}v`))?.[1];
      return [`css.types.length.${viewport ?? (node.unit.startsWith("cq") ? "container_query_length_units" : node.unit)}`];
    }
    default:
      return [];
  }
}

/** Anything may be used under `@supports`, or after a fallback: the same property in the same block, or its -webkit- form.
 * @param {string} file @returns {Use[]} */
function styleUses(file) {
  /** @type {Use[]} */
  const uses = [];
  css.walk(css.parse(readFileSync(file, "utf8"), { positions: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Declaration") {
      const first = this.block?.children.toArray().find((each) => each.type === "Declaration" && [node.property, `-webkit-${node.property}`].includes(each.property));
      if (first !== node) return this.skip;
    }
    for (const path of stylePaths(node, this)) uses.push({ where: `${file}:${node.loc?.start.line}`, path });
    return undefined;
  });
  return uses;
}

const files = process.argv.length > 2 ? process.argv.slice(2) : ts.sys.readDirectory("static", [".js", ".css"], ["vendor"]);
const uses = [...scriptUses(files.filter((file) => file.endsWith(".js"))), ...files.filter((file) => file.endsWith(".css")).flatMap(styleUses)];
const faults = new Set(uses.flatMap(({ where, path }) => (lacking(path).length > 0 ? `${where}: ${path} is not in ${lacking(path).join(", ")}` : [])));
for (const [browser, version] of Object.entries(oldest)) {
  if (firstVersion(supportOf(SIGN)[browser]) !== version) faults.add(`static/browser-check.js does not draw the line at ${browser} ${version}`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
