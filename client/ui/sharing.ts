/** A link to pass on: its QR code, and buttons to copy and share it. */

import t from "#words/common";
import words from "#words/table";
import type { Invite, TableInvite } from "../platform/protocol";
import { request } from "../platform/transport";
import { button } from "./controls";
import { h, write } from "./dom";
import { outcomeLine } from "./waiting";

const say = words.invite;

export const inviteTo = (table: string) => request<TableInvite>(`/api/tables/${table}/invite`);

/** A short code in two groups, as it is read aloud. */
export const spaced = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** In place of a QR code that no other device could follow. */
export const localOnly = (kind: string) =>
  h("p", { class: kind }, say.localOnly, h("code", "caribbean-stud serve --lan"));

/**
 * @param labels without `how` there is no QR code
 * @param tail to add to the address
 */
export function sharing(
  invite: Invite | TableInvite,
  labels: { link: string; how?: string },
  tail = "",
) {
  const { url, qr, local_only } = invite;
  const waiting = [...invite.others, { url, qr }];
  const code = h("img", { src: qr, alt: say.qr });
  const short = labels.how && "code" in invite && invite.code;
  const where = h("span.muted.small", say.type(new URL(url).host));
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
    write(where, say.type(new URL(next.url).host));
    outcome.say("");
  }
  // It rejects when the player thinks better of it.
  const share = () => navigator.share({ title: t.game, url: link.value }).catch(() => {});
  return [
    local_only
      ? localOnly("notice small")
      : labels.how && h("figure.qr", code, h("figcaption.muted.small", labels.how)),
    short && h("p.spoken-code", where, h("b", { translate: "no" }, spaced(short))),
    h(
      "div.entry",
      link,
      button("primary", say.copy, copy),
      "share" in navigator && button("", say.share, share),
    ),
    outcome.node,
    waiting.length > 1 && button("quiet", say.another, another),
  ];
}
