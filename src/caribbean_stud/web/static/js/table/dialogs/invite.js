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
    const invite = await request(`/api/tables/${table.view().id}/invite`);
    const { url, qr, local_only } = invite;
    const waiting = [...invite.others, { url, qr }];
    const code = h("img", { src: qr, alt: say.qr });
    const outcome = outcomeLine();
    const link = h("input", { readonly: true, value: url, "aria-label": say.link });
    // The clipboard API is missing on plain-HTTP addresses, and this works on all.
    const copy = () => {
      link.select();
      outcome.say(document.execCommand("copy") ? say.copied : say.copyYourself);
    };
    function another() {
      const [next = invite] = waiting.splice(0, 1);
      waiting.push(next);
      [link.value, code.src] = [next.url, next.qr];
      outcome.say("");
    }
    // It rejects when the player thinks better of it.
    const share = () => navigator.share({ title: t.game, url: link.value }).catch(() => {});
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
        : h("figure", { class: "qr" }, code, h("figcaption", { class: "muted small" }, say.how)),
      h(
        "div",
        { class: "entry" },
        link,
        h("button", { class: "button primary", onclick: copy }, say.copy),
        "share" in navigator && h("button", { class: "button", onclick: share }, say.share),
      ),
      outcome.node,
      waiting.length > 1 && h("button", { class: "button quiet", onclick: another }, say.another),
      table.view().you.actions.includes("add_bot") &&
        h("button", { class: "button", onclick: addBot }, icon("bot"), words.host.addBot),
    ];
  });
}
