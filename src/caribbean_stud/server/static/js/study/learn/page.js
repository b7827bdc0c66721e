/** /learn: a drill, and a strategy card. The address's fragment says which is showing. */

import { fill, h, set } from "../../dom.js";
import { useCurrency } from "../../format.js";
import { t } from "../../words.js";
import { loadCounted } from "../asking.js";
import { keepCurrent } from "../current.js";
import { openPage } from "../frame.js";
import { titled } from "../subject.js";
import { strategyCard } from "./card.js";
import { drill } from "./drill.js";
import { words } from "./words.js";

const tabs = /** @type {const} */ (["drill", "card"]).map((name) =>
  h("a", { class: "button quiet", href: `#${name}` }, words.tabs[name]),
);
const body = h("div");
openPage(
  "learn",
  t.nav.learn,
  h(
    "div",
    { class: "intro" },
    h("h1", {}, titled(words.title)),
    h("p", { class: "lede" }, words.lede),
    h("nav", { class: "switch", "aria-label": words.title }, tabs),
  ),
  body,
);

/** @type {import("../../protocol.js").StrategyCard} */
const strategy = await loadCounted(body, "/api/strategy");
useCurrency(strategy.rules.currency);
const onCard = () => location.hash === "#card";
const refresh = keepCurrent(strategy.rules, onCard);
const parts = [drill(strategy, refresh), strategyCard(strategy)];

function show() {
  const showing = onCard() ? 1 : 0;
  parts.forEach((part, index) => {
    part.hidden = index !== showing;
  });
  tabs.forEach((tab, index) => {
    set(tab, { "aria-current": index === showing && "true" });
  });
}

show();
fill(body, parts);
addEventListener("hashchange", show);
// Whichever part is showing, it is the card that prints.
addEventListener("beforeprint", () => parts[1]?.removeAttribute("hidden"));
addEventListener("afterprint", show);
