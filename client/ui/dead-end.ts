import t from "#words/common";
import { explain } from "../platform/transport";
import { fill, h } from "./dom";
import { siteHeader } from "./header";

/** In place of the page: why a link leads nowhere. */
export function deadEnd(title: string, refusal: unknown) {
  fill(
    document.body,
    siteHeader("play"),
    h(
      "main",
      { class: "page stack dead-end" },
      h("h1", {}, title),
      h("p", { class: "muted" }, explain(refusal)),
      h("a", { class: "button primary large", href: "/" }, t.home),
    ),
  );
}
