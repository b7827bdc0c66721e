/** The page that a link to another phone opens. */

import t from "#words/common";
import words from "#words/player";
import { persist } from "../../platform/transport";
import { claiming } from "../../player/claim";
import { deadEnd } from "../../ui/dead-end";
import { h } from "../../ui/dom";
import { siteHeader } from "../../ui/header";

// A chat program may add the rest of a sentence.
const token = location.hash.toLowerCase().match(/[a-z2-7]{32}/)?.[0] ?? "";
const cancel = h("a.button.large", { href: "/" }, words.claim.cancel);

document.title = t.game;
addEventListener("hashchange", () => location.reload());
persist(() => claiming(token, cancel), { aloud: true }).then(
  ({ title, node }) =>
    document.body.append(siteHeader("play"), h("main.page.stack.dead-end", h("h1", title), node)),
  (refusal) => deadEnd(words.claim.failed, refusal),
);
