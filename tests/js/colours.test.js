import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const CLIENT = "client";
const PALETTES = ["ui/tokens.css", "ui/inks.css"];
const LITERAL = /#[\da-f]{3,8}(?![\w-])|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([^)]*\)/gi;
const NAMED =
  /(?<![\w.-])(?:white|black|gr[ae]y|silver|gold|red|orange|yellow|green|blue)(?![\w-])/g;
const COMMENT = /\/\*.*?\*\//gs;

/** What cannot read a variable, and the tokens whose values it may therefore repeat. */
const EXCEPTIONS = [
  // The browser's own bar takes its colour from a <meta>.
  { files: /\.html$/, tokens: ["night"] },
  // An image does not see the page's style sheets.
  { files: /back\.svg$/, tokens: ["card-back", "gold"] },
  { files: /\.svg$/, tokens: ["felt", "gold", "text"] },
  // Its notice shows when the style sheets did not arrive.
  { files: /^boot\/boot\.ts$/, tokens: ["night", "text"] },
];

const read = (/** @type {string} */ file) => readFileSync(`${CLIENT}/${file}`, "utf8");
const sources = readdirSync(CLIENT, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.(css|ts|html|svg)$/.test(file) && !PALETTES.includes(file));

/** @param {string} file */
function allowedIn(file) {
  const tokens = EXCEPTIONS.find(({ files }) => files.test(file))?.tokens ?? [];
  return tokens.map((token) => PALETTES.map(read).join("").match(`--${token}: (.+);`)?.[1]);
}

test("no colour is written out except in the palettes", () => {
  const strays = sources.flatMap((file) =>
    (read(file).match(LITERAL) ?? [])
      .filter((colour) => !allowedIn(file).includes(colour))
      .map((colour) => `${file}: ${colour}`),
  );
  assert.deepEqual(strays, []);
});

test("no style sheet calls a common colour by its name", () => {
  for (const file of sources.filter((each) => each.endsWith(".css"))) {
    assert.equal(read(file).replace(COMMENT, "").match(NAMED), null, file);
  }
});
