/** A result's own page. */

import t from "#words/common";
import resultWords from "#words/result";
import words from "#words/tournament";
import { headline } from "../../tournament/podium";
import { resultView } from "../../tournament/result";
import { button } from "../../ui/controls";
import { deadEnd } from "../../ui/dead-end";
import { h } from "../../ui/dom";
import { siteHeader } from "../../ui/header";

const result = resultView(location.pathname.split("/")[2] ?? "");

document.body.append(
  siteHeader("play"),
  h(
    "main.page.stack",
    result.node,
    h(
      "div.row.centred",
      button("", resultWords.end.share, result.share),
      h("a.button.primary", { href: "/" }, resultWords.end.play),
    ),
  ),
);
result.arrived.then(
  (arrived) => {
    document.title = `${headline(arrived)} · ${t.game}`;
  },
  (refusal) => deadEnd(words.name, refusal),
);
