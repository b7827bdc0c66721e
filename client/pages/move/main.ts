/** The page that a link to another phone opens. */

import t from "#words/common";
import words from "#words/player";
import { whoAmI } from "../../platform/guest";
import { recall } from "../../platform/storage";
import { explain, persist } from "../../platform/transport";
import { claiming } from "../../player/claim";
import { returnButton } from "../../player/return";
import { h } from "../../ui/dom";
import { siteHeader } from "../../ui/header";

// A chat program may add the rest of a sentence.
const token = location.hash.toLowerCase().match(/[a-z2-7]{32}/)?.[0] ?? "";
const cancel = h("a.button.large", { href: "/" }, words.claim.cancel);

document.title = t.game;
addEventListener("hashchange", () => location.reload());
persist(() => claiming(token, cancel), { aloud: true })
  .catch(waysOn)
  .then(({ title, node }) =>
    document.body.append(siteHeader("play"), h("main.page.stack.dead-end", h("h1", title), node)),
  );

/** A link is often opened twice, and then this browser is already the player that it carried. */
async function waysOn(refusal: unknown) {
  const me = await whoAmI().catch(() => null);
  const table = me && recall("table", "");
  const onward = me ? words.claim.carryOn(me.name) : t.home;
  return {
    title: words.claim.failed,
    node: h(
      "div.stack.claim",
      h("p", explain(refusal)),
      h("p.muted", words.claim.renew),
      h("a.button.primary.large", { href: table ? `/t/${table}` : "/" }, onward),
      returnButton(""),
    ),
  };
}
