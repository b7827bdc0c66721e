/** /learn: a drill, and a strategy card. The address's fragment says which is showing. */

import t from "#words/common";
import words from "#words/learn";
import type { Guide, StrategyCard } from "../../../platform/protocol";
import { load, loadCounted } from "../../../study/asking";
import { anteMatters } from "../../../study/caveats";
import { keepCurrent } from "../../../study/current";
import { intro, openPage } from "../../../study/frame";
import { titled } from "../../../study/subject";
import { fill, h, set } from "../../../ui/dom";
import { strategyCard } from "./card";
import { drill } from "./drill";

const tabs = (["drill", "card"] as const).map((name) =>
  h("a.button.quiet", { href: `#${name}` }, words.tabs[name]),
);
const body = h("div");
openPage(
  "learn",
  t.nav.learn,
  intro(titled(words.title), words.lede, h("nav.switch", { "aria-label": words.title }, tabs)),
  body,
);

const strategy = await loadCounted<StrategyCard>(body, "/api/strategy");
const capped = strategy.rules.max_payout !== null;
const capBites = capped && anteMatters(await load<Guide>(body, "/api/rules"));
const onCard = () => location.hash === "#card";
const refresh = keepCurrent(strategy.rules, onCard);
const parts = [drill(strategy, refresh), strategyCard(strategy, capBites)];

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
