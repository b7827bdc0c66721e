import { explain } from "./api.js";
import { fill, h } from "./dom.js";
import { siteHeader } from "./header.js";
import { t } from "./words.js";

/**
 * In place of the page: why a link leads nowhere.
 * @type {(title: string, refusal: unknown) => void}
 */
export function deadEnd(title, refusal) {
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
