/** What is special at this table: said until a guest's first bet here, and all of it on a tap. */

import words from "#words/table";
import { differences } from "../../../felt/differences";
import type { Scene } from "../../../felt/scene";
import { recall, remember } from "../../../platform/storage";
import { h, write } from "../../../ui/dom";
import { openPayTables } from "../dialogs/pays";

export function specialView() {
  let known = recall("known", "");
  const text = h("span");
  const node = h(
    "button.unusual",
    { hidden: true, onclick: openPayTables },
    text,
    h("u", words.details),
  );

  function update({ view }: Scene) {
    if (view.you.call && known !== view.id) {
      known = view.id;
      remember("known", known);
    }
    const lines =
      known === view.id
        ? []
        : differences(view.rules, view.settings.differences, view.settings.bonus_differences);
    node.hidden = lines.length === 0;
    write(text, lines.join(" · "));
  }

  return { node, update };
}
