/** What the room reads off the screen to get in, or to take the result home. */

import words from "#words/screen";
import tableWords from "#words/table";
import type { createStore } from "../../felt/store";
import { poll } from "../../platform/poll";
import type { Invite } from "../../platform/protocol";
import { h, set } from "../../ui/dom";
import { inviteTo, localOnly, spaced } from "../../ui/sharing";
import { loaded } from "../../ui/waiting";

const RENEW_MS = 60_000;

export const qrCode = ({ qr, local_only }: Invite, label: string) =>
  local_only
    ? localOnly("notice")
    : h("figure.qr", h("img", { src: qr, alt: tableWords.invite.qr }), h("figcaption", label));

/** The QR code, and the address and short code for those who type. */
export function tablePoster(table: ReturnType<typeof createStore>) {
  async function load() {
    const invite = await inviteTo(table.id);
    // A browser supplies the scheme.
    const address = new URL(invite.url).host;
    return [
      qrCode(invite, words.scan),
      !invite.local_only &&
        h("p.address", h("span", words.goTo), h("b", { "--letters": address.length }, address)),
      invite.code && h("p.short-code", h("span", words.code), h("b", spaced(invite.code))),
    ];
  }

  // A code lapses when play has ended, and the next is another.
  function keepUp(_: Element, reload: () => void) {
    let known: string | undefined;
    table.onView(({ tournament, seats }) => {
      const now = JSON.stringify([tournament?.state, seats.some(({ bot }) => !bot)]);
      if (known && known !== now) reload();
      known = now;
    });
    poll(async () => reload(), RENEW_MS);
  }

  return set(loaded(load, keepUp), { class: "poster" });
}
