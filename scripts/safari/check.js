/** Holds the pages' style sheets and scripts to the oldest Safari that we support. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scriptFaults } from "./scripts.js";
import { styleFaults } from "./styles.js";
import { OLDEST } from "./support.js";

/** What a page does well without, and why. It covers the feature's values too. */
const HARMLESS = {
  "api.Document.fullscreenEnabled": "no full-screen button is offered",
  "api.Element.requestFullscreen": "likewise",
  "api.Navigator.wakeLock": "the shared screen may dim",
  "api.WakeLock": "likewise",
  "css.at-rules.page": "the printer's own margins are used",
  "css.properties.cursor": "a phone has no pointer",
  "css.properties.forced-color-adjust": "Safari never forces colours",
  "css.properties.scrollbar-width": "the scroll bar has its usual width",
  "css.properties.text-wrap": "lines break less evenly",
  "css.selectors.fullscreen": "the shared screen's corner buttons stay",
};

const folder = process.argv[2] ?? "client";
const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
const sheets = paths.filter((path) => path.endsWith(".css"));
const scripts = paths.filter((path) => /(?<!\.d)\.ts$/.test(path));
const found = [...sheets.map(styleFaults), ...scriptFaults(scripts)];

for (const [place, path] of [...sheets, ...scripts].entries()) {
  for (const { line, feature } of found[place] ?? []) {
    if (Object.keys(HARMLESS).some((name) => `${feature}.`.startsWith(`${name}.`))) continue;
    console.error(`${path}:${line}: Safari ${OLDEST} lacks ${feature}`);
    process.exitCode = 1;
  }
}
