// Every page has a header of some kind, and so these two.
import "./notice";
import "./taps";
import t from "#words/common";
import logo from "../images/favicon.svg";
import { hrefOf } from "../platform/address";
import { nextLanguage, switchLanguage } from "../platform/language";
import { button } from "./controls";
import { h } from "./dom";
import { icon } from "./icons";

const ALL_PAGES = [
  ["play", "/"],
  ["rules", "/rules"],
  ["study", "/study"],
  ["odds", "/odds"],
] as const;
/** Any rules' odds need the full engine. */
const PAGES = ALL_PAGES.filter(([page]) => !POCKET || page !== "odds");

export const brand = () =>
  h(
    "a.brand",
    { href: hrefOf("/"), "aria-label": t.game },
    h("img", { src: logo, alt: "", width: 28, height: 28 }),
    h("span", t.game),
  );

export const languageSwitch = () =>
  button("quiet language", [icon("globe"), nextLanguage.name], switchLanguage, {
    lang: nextLanguage.code,
  });

export const siteHeader = (
  current: (typeof PAGES)[number][0],
  link: (path: string) => string = (path) => path,
) =>
  h(
    "header.site-header",
    brand(),
    h(
      "nav",
      { "aria-label": t.nav.label },
      PAGES.map(([page, href]) =>
        h(
          "a.button.quiet",
          { href: hrefOf(link(href)), "aria-current": page === current && "page" },
          t.nav[page],
        ),
      ),
    ),
    languageSwitch(),
  );

/** Points a header's links afresh, in place, so that a tap in progress is not lost. */
export function relink(header: HTMLElement, link: (path: string) => string) {
  const anchors = header.querySelectorAll("nav a");
  for (const [place, [, path]] of PAGES.entries())
    anchors[place]?.setAttribute("href", hrefOf(link(path)));
}
