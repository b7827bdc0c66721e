/** What is special at this table: said until a guest's first bet here, and all of it on a tap. */

import { differences } from "../../differences.js";
import { h, write } from "../../dom.js";
import { recall, remember } from "../../storage.js";
import { openPayTables } from "../dialogs/pays.js";
import { words } from "../words.js";

export function specialView() {
  /** @type {import("../../protocol.js").View} */
  let view;
  let known = recall("known", "");
  const text = h("span");
  const node = h(
    "button",
    { class: "unusual", hidden: true, onclick: () => openPayTables(view) },
    text,
    h("u", {}, words.details),
  );

  /** @param {import("../scene.js").Scene} scene */
  function update(scene) {
    view = scene.view;
    if (view.you.call && known !== view.id) {
      known = view.id;
      remember("known", known);
    }
    const lines = known === view.id ? [] : differences(view.rules, view.settings.differences);
    node.hidden = lines.length === 0;
    write(text, lines.join(" · "));
  }

  return { node, update };
}
