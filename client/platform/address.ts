/** A page's address. In the pocket edition it comes after the # of the shell's. */

import { shell } from "./shell";

/** The window whose address and history the person sees. */
export const outer = POCKET ? parent : window;

export const pathname = POCKET
  ? (frameElement?.getAttribute("data-path") ?? "")
  : location.pathname;

export const hrefOf = (path: string) => (POCKET ? `./#${path}` : path);

export const openPath = (path: string) => (POCKET ? shell().go(path) : location.assign(path));

export function replaceQuery(search: string) {
  history.replaceState(history.state, "", `?${search}${location.hash}`);
  if (POCKET) shell().mirror(pathname + location.search + location.hash);
}

/** A link would otherwise open inside the frame. */
function follow(event: MouseEvent) {
  const href = (event.target as Element).closest("a")?.getAttribute("href") ?? "";
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (href.startsWith("./#")) openPath(href.slice("./#".length));
  else if (href.startsWith("#")) openPath(pathname + location.search + href);
  else return;
  event.preventDefault();
}

if (POCKET && parent === window) location.replace("./");
else if (POCKET) addEventListener("click", follow);
