/** What the oldest Safari that we support can do, by MDN's tables and esbuild's. */

import { createRequire } from "node:module";
import { transformSync } from "esbuild";

export const OLDEST = "16.0";

/** @typedef {{line: number, feature: string}} Fault */

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * Whether an iPhone lacks it, unprefixed. A name that MDN does not list is taken to be no feature.
 * @param {string} feature as MDN names it: "api.AbortSignal.timeout_static"
 */
export function lacks(feature) {
  const entry = feature.split(".").reduce((table, key) => table?.[key], tables)?.__compat;
  return Boolean(entry) && ![entry.support.safari_ios].flat().some(covers);
}

/** @param {import("@mdn/browser-compat-data").SimpleSupportStatement} support */
function covers({ version_added, version_removed, prefix, alternative_name, flags }) {
  const reached = (/** @type {unknown} */ version) =>
    Number(String(version).replace("≤", "")) <= Number(OLDEST);
  const plain = !prefix && !alternative_name && !flags;
  return plain && reached(version_added) && !reached(version_removed);
}

/**
 * Syntax is too new if esbuild would have to rewrite it. Only the first such place is found.
 * @param {string} source
 * @param {"ts" | "css"} loader
 * @returns {Fault[]}
 */
export function newSyntax(source, loader) {
  const print = (/** @type {string} */ target) =>
    transformSync(source, { loader, target }).code.split("\n");
  const rewritten = new Set(print(`ios${OLDEST}`));
  const lost = print("esnext").find((line) => !rewritten.has(line));
  if (lost === undefined) return [];
  const line = source.split("\n").findIndex((text) => text.includes(lost.trim())) + 1;
  return [{ line, feature: `the syntax of \`${lost.trim()}\`` }];
}
