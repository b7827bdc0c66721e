/** The frame that the study pages have in common. */

import t from "#words/common";
import { type Content, h } from "../ui/dom";
import { relink, siteHeader } from "../ui/header";
import { showRefusal } from "../ui/notice";
import { unsaved } from "./kept";
import { about, otherTables, titled } from "./subject";

if (POCKET) unsaved.subscribe((count) => count && showRefusal(t.refusals.progress_lost));

export function openPage(page: string, name: string, ...content: Content[]) {
  document.title = `${name} · ${t.game}`;
  const header = siteHeader(page === "rules" || page === "odds" ? page : "study", about);
  addEventListener("readdressed", () => relink(header, about));
  document.body.append(
    header,
    h("main", { class: `page study ${page}` }, ...content),
    h("footer.study-footer.muted.small", page !== "odds" && otherTables(), t.playMoney),
  );
}

export const intro = (title: string, lede: string, ...more: Content[]) =>
  h("div.intro", h("h1", title), h("p.lede", lede), ...more);

/** Opens a page with a title and a line, and gives the place for the rest. */
export function openTool(
  page: string,
  { name, title, lede }: Record<"name" | "title" | "lede", string>,
) {
  const body = h("div");
  openPage(`tool ${page}-page`, name, intro(titled(title), lede), body);
  return body;
}
