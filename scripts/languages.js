/** Holds every folder of words to the shape of English: its modules, keys and kinds of value. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";

const root = process.argv[2] ?? "client/words";

/** @param {string} path */
async function load(path) {
  const loader = path.endsWith(".json") ? "json" : "ts";
  const { code } = transformSync(readFileSync(path, "utf8"), { loader, format: "esm" });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

/** @type {(value: unknown, name: string) => string[]} A line for each word. */
const outline = (value, name) =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, each]) => outline(each, `${name} ${key}`))
    : [`${name} (a ${typeof value})`];

/** @param {string} folder */
const visible = (folder) => readdirSync(folder).filter((name) => !name.startsWith("."));

/** @param {string} language */
async function shapeOf(language) {
  const files = visible(join(root, language));
  const modules = await Promise.all(files.map((file) => load(join(root, language, file))));
  return files.flatMap((file, place) => outline(modules[place], file));
}

const english = await shapeOf("en");
for (const language of visible(root)) {
  const shape = await shapeOf(language);
  const faults = [
    ...english.filter((word) => !shape.includes(word)).map((word) => `lacks ${word}`),
    ...shape.filter((word) => !english.includes(word)).map((word) => `has a spare ${word}`),
  ];
  for (const fault of faults) console.error(`${join(root, language)} ${fault}`);
  if (faults.length) process.exitCode = 1;
}
