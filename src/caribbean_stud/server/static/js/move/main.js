/** The page that a link to another phone opens. */

import { deadEnd } from "../dead-end.js";
import { h } from "../dom.js";
import { siteHeader } from "../header.js";
import { claiming } from "../player/claim.js";
import { words } from "../player/words.js";
import { insist } from "../trouble.js";
import { t } from "../words.js";

// A chat program may add the rest of a sentence.
const token = location.hash.toLowerCase().match(/[a-z2-7]{32}/)?.[0] ?? "";
const cancel = h("a", { class: "button large", href: "/" }, words.claim.cancel);

document.title = t.game;
addEventListener("hashchange", () => location.reload());
insist(() => claiming(token, cancel)).then(
  ({ title, node }) =>
    document.body.append(
      siteHeader("play"),
      h("main", { class: "page stack dead-end" }, h("h1", {}, title), node),
    ),
  (refusal) => deadEnd(words.claim.failed, refusal),
);
