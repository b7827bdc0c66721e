import t from "#words/common";
import { hrefOf } from "../platform/address";
import { explain } from "../platform/transport";
import { fill, h } from "./dom";
import { siteHeader } from "./header";

/** In place of the page: why a link leads nowhere. */
export function deadEnd(title: string, refusal: unknown) {
  fill(
    document.body,
    siteHeader("play"),
    h(
      "main.page.stack.dead-end",
      h("h1", title),
      h("p.muted", explain(refusal)),
      h("a.button.primary.large", { href: hrefOf("/") }, t.home),
    ),
  );
}
