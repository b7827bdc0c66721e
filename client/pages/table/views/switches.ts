/** Sound and pace, which the menu has, and the bar too where it has room. */

import { effect } from "@preact/signals-core";
import words from "#words/table";
import { quick, toggleQuick } from "../../../felt/pace";
import { muted, toggleSound } from "../../../felt/sound";
import { button } from "../../../ui/controls";
import { fill, h, set } from "../../../ui/dom";
import { type Icon, icon } from "../../../ui/icons";

type Look = { on: boolean; picture: Icon };

function switchView(
  kind: string,
  label: string,
  key: string,
  toggle: () => void,
  look: () => Look,
) {
  const node = button(kind, "", toggle, { "aria-label": label, "aria-keyshortcuts": key });
  effect(() => {
    const { on, picture } = look();
    fill(set(node, { "aria-pressed": String(on) }), icon(picture), h("span.label", label));
  });
  return node;
}

export const soundSwitch = (kind: string) =>
  switchView(`${kind} sound`, words.sound, "M", toggleSound, () => ({
    on: !muted.value,
    picture: muted.value ? "muted" : "sound",
  }));

export const paceSwitch = (kind: string) =>
  switchView(`${kind} pace`, words.quick, "Q", toggleQuick, () => ({
    on: quick.value,
    picture: "quick",
  }));
