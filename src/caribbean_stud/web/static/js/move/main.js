/** Becoming the player that a link carries. It asks first, and only a tap claims. */

import { explain, request } from "../api.js";
import { deadEnd } from "../dead-end.js";
import { h, write } from "../dom.js";
import { inCurrency, money } from "../format.js";
import { whoAmI } from "../guest.js";
import { siteHeader } from "../header.js";
import { choose } from "../language.js";
import { remember } from "../storage.js";
import { insist } from "../trouble.js";
import { t } from "../words.js";

/** @import { LinkPreview, Me } from "../protocol.js" */

const en = {
  title: (name = "") => `Continue as ${name}?`,
  about: "Your chips, seat and cards come to this browser.",
  replaces: (name = "", chips = "") =>
    `This browser now plays as ${name}, with ${chips}. That guest is left behind, and their chips are not added to yours.`,
  already: (name = "") => `This browser is already ${name}`,
  confirm: "Continue",
  cancel: "Cancel",
  failed: "This link does not work",
};
const words = choose({
  en,
  ko: {
    title: (name) => `${name} 님으로 계속할까요?`,
    about: "칩과 자리, 카드를 이 브라우저로 가져옵니다.",
    replaces: (name, chips) =>
      `이 브라우저는 지금 ${name} 님(칩 ${chips})으로 되어 있습니다. 계속하면 그 게스트는 여기서 더 쓸 수 없고, 칩도 합쳐지지 않습니다.`,
    already: (name) => `이 브라우저는 이미 ${name} 님입니다`,
    confirm: "계속하기",
    cancel: "취소",
    failed: "쓸 수 없는 링크입니다",
  },
});

// A chat program may add the rest of a sentence.
const body = { token: location.hash.toLowerCase().match(/[a-z2-7]{32}/)?.[0] ?? "" };

document.title = t.game;
addEventListener("hashchange", () => location.reload());
insist(() => Promise.all([request("/api/me/link/preview", { body }), whoAmI()])).then(
  ([link, me]) => ask(link, me),
  (refusal) => deadEnd(words.failed, refusal),
);

/** @type {(link: LinkPreview, me: Me | null) => void} */
function ask({ name, table, already }, me) {
  const refusal = h("p", { class: "loss", role: "alert" });
  const confirm = h("button", { class: "button primary large", onclick: claim }, words.confirm);

  async function claim() {
    confirm.disabled = true;
    try {
      if (!already) await insist(() => request("/api/me/claim", { body }));
      remember("table", table);
      location.replace(table ? `/t/${table}` : "/");
    } catch (error) {
      write(refusal, explain(error));
      confirm.disabled = false;
    }
  }

  const chips = me && inCurrency(me.currency, () => money(me.balance + me.held));
  document.body.append(
    siteHeader("play"),
    h(
      "main",
      { class: "page stack dead-end" },
      h("h1", {}, (already ? words.already : words.title)(name)),
      !already && h("p", { class: "muted" }, words.about),
      !already && chips && h("p", { class: "panel" }, words.replaces(me.name, chips)),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button large", href: "/" }, words.cancel),
        confirm,
      ),
      refusal,
    ),
  );
}
