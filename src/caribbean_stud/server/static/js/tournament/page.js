/** A result's own page. */

import { deadEnd } from "../dead-end.js";
import { h } from "../dom.js";
import { siteHeader } from "../header.js";
import { t } from "../words.js";
import { headline } from "./podium.js";
import { resultView } from "./result.js";
import { words } from "./words.js";

const result = resultView(location.pathname.split("/")[2] ?? "");

document.body.append(
  siteHeader("play"),
  h(
    "main",
    { class: "page stack" },
    result.node,
    h(
      "div",
      { class: "row centred" },
      h("button", { class: "button", onclick: result.share }, words.end.share),
      h("a", { class: "button primary", href: "/" }, words.end.play),
    ),
  ),
);
result.arrived.then(
  (arrived) => {
    document.title = `${headline(arrived)} · ${t.game}`;
  },
  (refusal) => deadEnd(words.name, refusal),
);
