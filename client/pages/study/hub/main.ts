/** /study: the way to each of the tools, for the same rules. */

import t from "#words/common";
import words from "#words/hub";
import { hrefOf } from "../../../platform/address";
import { openTool } from "../../../study/frame";
import { fill, h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";

const TOOLS = [
  ["hand", "cards"],
  ["learn", "coach"],
  ["trip", "clock"],
  ["deal", "check"],
  ["exam", "pencil"],
  ["odds", "chart"],
  ["sheet", "book"],
] as const;
const NEED_THE_ENGINE = ["odds", "sheet"];

fill(
  openTool("hub", { ...words, name: t.nav.study }),
  h(
    "div.tools-list",
    TOOLS.filter(([tool]) => !(POCKET && NEED_THE_ENGINE.includes(tool))).map(([tool, picture]) => {
      const [whom, name, line] = words[tool];
      return h(
        "a.panel",
        { href: hrefOf(`/${tool}${location.search}`) },
        icon(picture),
        h("span.eyebrow", whom),
        h("h2", name),
        h("p.muted.small", line),
      );
    }),
  ),
);
