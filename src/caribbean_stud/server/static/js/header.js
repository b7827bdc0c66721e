import "./taps.js"; // every page has a header of some kind
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { switchLanguage } from "./language.js";
import { t } from "./words.js";

const PAGES = /** @type {const} */ ([
  ["play", "/"],
  ["rules", "/rules"],
  ["study", "/study"],
  ["odds", "/odds"],
]);

export const brand = () =>
  h(
    "a",
    { class: "brand", href: "/", "aria-label": t.game },
    h("img", { src: "/static/favicon.svg", alt: "", width: 28, height: 28 }),
    h("span", {}, t.game),
  );

export const languageSwitch = () =>
  h(
    "button",
    { class: "button quiet language", lang: t.otherLanguage.code, onclick: switchLanguage },
    icon("globe"),
    t.otherLanguage.name,
  );

/**
 * @param {typeof PAGES[number][0]} current
 * @param {(path: string) => string} link
 */
export const siteHeader = (current, link = (path) => path) =>
  h(
    "header",
    { class: "site-header" },
    brand(),
    h(
      "nav",
      { "aria-label": t.nav.label },
      PAGES.map(([page, href]) =>
        h(
          "a",
          { class: "button quiet", href: link(href), "aria-current": page === current && "page" },
          t.nav[page],
        ),
      ),
    ),
    languageSwitch(),
  );

/**
 * Points a header's links afresh, in place, so that a tap in progress is not lost.
 * @param {HTMLElement} header
 * @param {(path: string) => string} link
 */
export function relink(header, link) {
  const anchors = header.querySelectorAll("nav a");
  for (const [place, [, path]] of PAGES.entries()) anchors[place]?.setAttribute("href", link(path));
}
