import { request } from "../../api.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { t } from "../../words.js";
import { words } from "../words.js";
import { openLoaded, outcomeLine } from "./waiting.js";

const say = words.invite;

/**
 * @param {import("../main.js").Table} table
 * @param {number} [seat] the empty one that was tapped
 */
export function openInvite(table, seat) {
  const dialog = openLoaded(say.title, async () => {
    /** @type {import("../../protocol.js").Invite} */
    const { url, qr, local_only } = await request(`/api/tables/${table.view().id}/invite`);
    const outcome = outcomeLine();
    const link = h("input", { readonly: true, value: url, "aria-label": say.link });
    // The clipboard API is missing on plain-HTTP addresses, and this works on all.
    const copy = () => {
      link.select();
      outcome.say(document.execCommand("copy") ? say.copied : say.copyYourself);
    };
    // It rejects when the player thinks better of it.
    const share = () => navigator.share({ title: t.game, url }).catch(() => {});
    const addBot = () =>
      outcome.report(table.send({ type: "add_bot", seat }).then(() => dialog.close()));
    return [
      local_only
        ? h(
            "p",
            { class: "notice small" },
            say.localOnly,
            h("code", {}, "caribbean-stud serve --lan"),
          )
        : h(
            "figure",
            { class: "qr" },
            h("img", { src: qr, alt: say.qr }),
            h("figcaption", { class: "muted small" }, say.how),
          ),
      h(
        "div",
        { class: "entry" },
        link,
        h("button", { class: "button primary", onclick: copy }, say.copy),
        "share" in navigator && h("button", { class: "button", onclick: share }, say.share),
      ),
      outcome.node,
      table.view().you.actions.includes("add_bot") &&
        h("button", { class: "button", onclick: addBot }, icon("bot"), words.host.addBot),
    ];
  });
}
