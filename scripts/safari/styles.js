/** What a style sheet uses that the oldest Safari lacks. */

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { lacks, newSyntax } from "./support.js";

/** @import { CssNode } from "css-tree" */

/** @type {(path: string) => import("./support.js").Fault[]} */
export function styleFaults(path) {
  const source = readFileSync(path, "utf8");
  const faults = newSyntax(source, "css");
  walk(parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (this.block?.children.some((other) => isPrefixed(other, node))) return;
    const line = node.loc?.start.line ?? 0;
    const within = { rule: this.atrule?.name, property: this.declaration?.property };
    for (const feature of featuresOf(node, within).filter(lacks)) faults.push({ line, feature });
  });
  return faults;
}

/** @type {(one: CssNode, plain: CssNode) => boolean} */
const isPrefixed = (one, plain) =>
  "property" in one && "property" in plain && one.property === `-webkit-${plain.property}`;

/** MDN files a function either by itself or under the type that it makes. */
const TYPES = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function."];

/**
 * The names under which MDN might list this node.
 * @param {CssNode} node
 * @param {{rule?: string, property?: string}} within
 */
function featuresOf(node, { rule, property }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${rule}.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Condition":
      // MDN does not list `not (…)` or nested brackets, which came to Safari together with `or`.
      return node.kind === "media" && !node.children.toArray().every(isPlain)
        ? ["css.at-rules.media.or_syntax"]
        : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${property}.${node.name}`];
    case "Function":
      return TYPES.map((type) => `css.types.${type}${node.name}`);
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    default:
      return [];
  }
}

/** @param {CssNode} term */
const isPlain = (term) =>
  term.type === "Identifier" ? term.name === "and" : term.type !== "Condition";
