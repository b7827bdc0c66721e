/** Shows the page that the address names after its #, in a frame of its own. */

import t from "#words/common";
import { h } from "../ui/dom";

/** Each page's file by its path, from the build. */
declare const PAGES: Record<string, string>;

let frame: HTMLIFrameElement | undefined;
let shown = "";

const wanted = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
const withoutFragment = (path: string) => path.split("#")[0];

export const tellPage = (event: Event) => frame?.contentWindow?.dispatchEvent(event);

export const isSamePage = () => wanted().split(/[?#]/)[0] === shown.split(/[?#]/)[0];

export function mirror(path: string) {
  shown = path;
  history.replaceState(history.state, "", `#${path}`);
}

/** A new frame for each, since one that moved on would add to the history by itself. */
export function openPage() {
  shown = wanted();
  const { pathname, search, hash } = new URL(shown.replace(/^\/+/, "/"), location.origin);
  const file = PAGES[pathname.replace(/^\/t\/\w+$/, "/t/{id}")];
  if (!file) {
    mirror("/");
    return openPage();
  }
  const next = h("iframe", { src: file + search + hash, title: t.game, "data-path": pathname });
  next.addEventListener("load", () => {
    const page = next.contentDocument;
    if (!page) return;
    const copyTitle = () => {
      document.title = page.title;
    };
    new MutationObserver(copyTitle).observe(page.head, { childList: true, subtree: true });
    copyTitle();
    next.contentWindow?.focus();
  });
  frame?.remove();
  frame = document.body.appendChild(next);
}

/** @returns whether the page that is showing will do, as it does for another of its fragments */
export function stayIfSame() {
  if (withoutFragment(wanted()) !== withoutFragment(shown)) return false;
  const page = frame?.contentWindow?.location;
  const fragment = wanted().split("#")[1] ?? "";
  if (wanted() !== shown) page?.replace(`${page.pathname}${page.search}#${fragment}`);
  shown = wanted();
  return true;
}
