/** A link to pass on: its QR code, and buttons to copy and share it. */

import t from "#words/common";
import words from "#words/table";
import type { Invite } from "../platform/protocol";
import { h } from "./dom";
import { outcomeLine } from "./waiting";

const say = words.invite;

/**
 * @param labels without `how` there is no QR code
 * @param tail to add to the address
 */
export function sharing(invite: Invite, labels: { link: string; how?: string }, tail: string = "") {
  const { url, qr, local_only } = invite;
  const waiting = [...invite.others, { url, qr }];
  const code = h("img", { src: qr, alt: say.qr });
  const outcome = outcomeLine();
  const link = h("input", { readonly: true, value: url + tail, "aria-label": labels.link });
  // The clipboard API is missing on plain-HTTP addresses, and this works on all.
  const copy = () => {
    link.select();
    outcome.say(document.execCommand("copy") ? say.copied : say.copyYourself);
  };
  function another() {
    const [next = invite] = waiting.splice(0, 1);
    waiting.push(next);
    [link.value, code.src] = [next.url + tail, next.qr];
    outcome.say("");
  }
  // It rejects when the player thinks better of it.
  const share = () => navigator.share({ title: t.game, url: link.value }).catch(() => {});
  return [
    local_only
      ? h(
          "p",
          { class: "notice small" },
          say.localOnly,
          h("code", {}, "caribbean-stud serve --lan"),
        )
      : labels.how &&
        h("figure", { class: "qr" }, code, h("figcaption", { class: "muted small" }, labels.how)),
    h(
      "div",
      { class: "entry" },
      link,
      h("button", { class: "button primary", onclick: copy }, say.copy),
      "share" in navigator && h("button", { class: "button", onclick: share }, say.share),
    ),
    outcome.node,
    waiting.length > 1 && h("button", { class: "button quiet", onclick: another }, say.another),
  ];
}
