/** Shows a table's news for a few seconds. It takes no focus, and only its Undo takes a tap. */

import words from "#words/news";
import type { View } from "../platform/protocol";
import { moveClear } from "../ui/clearing";
import { button } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { type News, news } from "./news";
import type { createStore } from "./store";

const [READING_MS, UNDOING_MS] = [5000, 12_000];
/** Earlier news stays beside the newest up to so many lines. */
const LINES = 3;
/** How much it matters that each stays in sight. */
const PRECIOUS = {
  "button:not(.cover), a, input, select, .mine .card, .dealer .card": 1000,
  ".card, .dealer, .hand, .status, .caption, .name, .qr, h1, .result text": 10,
  ".sign, .race, .spots, .print": 1,
};

/** @param undo sends a command, on a page that can */
export function announce(
  table: ReturnType<typeof createStore>,
  undo?: (command: NonNullable<News["undo"]>) => unknown,
) {
  const lines = h("div", { "aria-live": "polite" });
  const node = h("aside.toast", { "aria-label": words.label }, lines);
  let items: News[] = [];
  let unread = false;
  let before: View | undefined;
  let timer = 0;

  const line = ({ sentence, undo: command }: News) =>
    h("p", h("span", sentence), undo && command && button("", words.undo, () => undo(command)));
  const place = () => lines.hasChildNodes() && moveClear(node, PRECIOUS);

  /** News waits while nobody could read it. */
  function show() {
    if (!unread || document.hidden || document.querySelector("dialog[open]")) return;
    unread = false;
    fill(lines, items.map(line));
    place();
    clearTimeout(timer);
    timer = window.setTimeout(expire, items.some((each) => each.undo) ? UNDOING_MS : READING_MS);
  }

  function expire() {
    if (node.matches(":focus-within")) timer = window.setTimeout(expire, READING_MS);
    else {
      fill(lines);
      if (!unread) items = [];
    }
  }

  table.onRevealed((view) => {
    const fresh = before ? news(before, view) : [];
    before = view;
    if (!fresh.length) return;
    const standing = items.filter(({ topic }) => !fresh.some((each) => each.topic === topic));
    items = [...standing, ...fresh].slice(-Math.max(LINES, fresh.length));
    unread = true;
    show();
  });
  table.onScene(() => lines.hasChildNodes() && requestAnimationFrame(place));
  addEventListener("resize", place);
  addEventListener("close", () => setTimeout(show), { capture: true });
  document.addEventListener("visibilitychange", show);
  document.body.append(node);
}
