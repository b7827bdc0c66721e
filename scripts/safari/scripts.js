/**
 * What a script uses that the oldest Safari lacks. Types say whose a method is, so
 * `cards.toSorted()` is found, and a `timeout` of our own is not.
 */

import { Node, Project, SyntaxKind, ts } from "ts-morph";
import { lacks, newSyntax } from "./support.js";

const project = new Project({
  compilerOptions: {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    paths: { "#words/*": ["./client/words/en/*"] },
  },
});

/** @type {(paths: string[]) => import("./support.js").Fault[][]} */
export const scriptFaults = (paths) =>
  // All are read before any is asked about, or the types would be worked out afresh for each.
  paths
    .map((path) => project.addSourceFileAtPath(path))
    .map((file) => [...newSyntax(file.getFullText(), "ts"), ...newNames(file)]);

/** @param {import("ts-morph").SourceFile} file */
const newNames = (file) =>
  file
    .getDescendantsOfKind(SyntaxKind.Identifier)
    .flatMap((name) =>
      [...new Set(featuresOf(name))]
        .filter(lacks)
        .map((feature) => ({ line: name.getStartLineNumber(), feature })),
    );

/**
 * The names under which MDN might list this one, if the browser provides it.
 * @param {Node} name
 */
function featuresOf(name) {
  const parent = name.getParent();
  const holder =
    Node.isPropertyAccessExpression(parent) && parent.getNameNode() === name
      ? parent.getExpression()
      : Node.isBindingElement(parent) && parent.getParent();
  const type = holder ? holder.getType().getNonNullableType().getApparentType() : null;
  const symbol = type?.getProperty(name.getText()) ?? name.getSymbol();
  const declarations = symbol?.getDeclarations().filter(isBuiltIn) ?? [];
  if (!declarations.length) return [];

  const member = name.getText();
  if (!holder || !type) return [member, `Window.${member}`].flatMap(inTables);
  const owners = [
    ...[type, ...type.getUnionTypes()].flatMap(lineage),
    ...declarations.map((each) => each.getParent()?.getSymbol()?.getName()),
  ];
  const written = `${holder.getText()}.${member}`;
  const members = owners.map((owner) => `${owner?.replace(/^Readonly/, "")}.${member}`);
  return [written, `${written}_static`, ...members].flatMap(inTables);
}

/** @param {Node} declaration */
const isBuiltIn = (declaration) =>
  /^lib\..*\.d\.ts$/.test(declaration.getSourceFile().getBaseName());

/** @type {(type: import("ts-morph").Type) => (string | undefined)[]} */
const lineage = (type) => [type.getSymbol()?.getName(), ...type.getBaseTypes().flatMap(lineage)];

/** @param {string} name */
const inTables = (name) => [`api.${name}`, `javascript.builtins.${name}`];
