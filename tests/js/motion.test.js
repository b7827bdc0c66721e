import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** What a browser can move without laying out or painting the page again. */
const CHEAP = ["opacity", "transform", "translate", "rotate", "scale", "none"];

/** @param {string} css */
function animatedIn(css) {
  const frames = (css.match(/@keyframes.*?^}/gms) ?? []).join("");
  const transitions = [...css.matchAll(/transition:(.*?);/gs)].flatMap(([, list = ""]) =>
    list.split(",").map((each) => each.trim().split(" ")[0] ?? ""),
  );
  return [...(frames.match(/[\w-]+(?=:)/g) ?? []), ...transitions];
}

test("only transforms and opacity are animated", () => {
  const sheets = readdirSync("client", { recursive: true, encoding: "utf8" });
  const animated = sheets
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) =>
      animatedIn(readFileSync(`client/${file}`, "utf8")).map((property) => ({ file, property })),
    );
  assert.ok(animated.length > 20);
  assert.deepEqual(
    animated.filter(({ property }) => !CHEAP.includes(property)),
    [],
  );
});
