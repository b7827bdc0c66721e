/** A result's own page. */

import t from "#words/common";
import resultWords from "#words/result";
import words from "#words/tournament";
import { headline } from "../../tournament/podium";
import { csvLink, resultView } from "../../tournament/result";
import { button } from "../../ui/controls";
import { deadEnd } from "../../ui/dead-end";
import { h } from "../../ui/dom";
import { siteHeader } from "../../ui/header";

const id = location.pathname.split("/")[2] ?? "";
const result = resultView(id);

document.body.append(
  siteHeader("play"),
  h(
    "main.page.stack",
    result.summary,
    h(
      "div.row.centred",
      button("", resultWords.end.share, result.share),
      csvLink(id),
      h("a.button.primary", { href: "/" }, resultWords.end.play),
    ),
    result.everyone,
  ),
);
result.arrived.then(
  (arrived) => {
    document.title = `${headline(arrived)} · ${arrived.name ?? t.game}`;
  },
  (refusal) => deadEnd(words.name, refusal),
);
