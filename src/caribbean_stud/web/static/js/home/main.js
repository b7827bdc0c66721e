/** The home page. One tap makes a guest, opens a table and takes a seat at it. */

import { explain, request } from "../api.js";
import { hand } from "../cards.js";
import { chips } from "../chips.js";
import { h, write } from "../dom.js";
import { money } from "../format.js";
import { ensureGuest, whoAmI } from "../guest.js";
import { siteHeader } from "../header.js";
import { icon } from "../icons.js";
import { commandId } from "../ids.js";
import { jackpotSign } from "../sign.js";
import { recall } from "../storage.js";
import { noteHand, unfinished } from "../unfinished.js";
import { t } from "../words.js";
import { words } from "./words.js";

const METER_MS = 10_000;
const PICTURES = /** @type {const} */ ([
  ["rules", "book"],
  ["learn", "coach"],
  ["odds", "chart"],
]);

const sign = jackpotSign();
const greeting = h("p", { class: "muted small" }, words.noSignUp);
const refusal = h("p", { class: "loss", role: "alert" });
const play = h("button", { class: "button primary large", onclick: openTable }, words.play);

document.title = words.title;
document.body.append(
  siteHeader("play"),
  h(
    "main",
    { class: "page" },
    h(
      "div",
      { class: "hero" },
      h(
        "div",
        { class: "pitch" },
        h("h1", {}, words.title),
        h("p", { class: "lede" }, words.lede),
        h("div", { class: "row" }, play),
        greeting,
        refusal,
      ),
      h(
        "div",
        { class: "showpiece felt" },
        sign.node,
        h(
          "div",
          { class: "spread", "aria-hidden": "true" },
          hand(["Ts", "Js", "Qs", "Ks", "As"]),
          [500, 2500, 10_000].map(chips),
        ),
      ),
    ),
    h(
      "div",
      { class: "more" },
      PICTURES.map(([page, picture]) => {
        const [title, about] = words.more[page];
        return h(
          "a",
          { class: "panel", href: `/${page}` },
          icon(picture),
          h("h2", {}, title),
          h("p", { class: "muted small" }, about),
        );
      }),
    ),
  ),
  h("footer", { class: "muted small" }, t.playMoney),
);

// The page is whole without these, so a failure waits until the player asks for something.
const quietly = (/** @type {() => Promise<void>} */ work) => work().catch(explain);
quietly(showMeter);
quietly(greet);
setInterval(() => document.hidden || quietly(showMeter), METER_MS);

async function showMeter() {
  sign.update((await request("/api/house")).meter);
}

async function greet() {
  const me = await whoAmI();
  if (!me) return;
  write(greeting, words.welcome(me.name, money(me.balance)));
  /** @type {(id: string) => Promise<import("../protocol.js").View | null>} */
  const look = (id) => request(`/api/tables/${id}`).catch(() => null);
  const ids = new Set([recall("table", ""), ...unfinished()].filter(Boolean));
  const views = await Promise.all([...ids].map(look));
  const known = views.filter((view) => view !== null);
  known.forEach(noteHand);
  const table = known.find(({ you }) => you.held) ?? known[0];
  if (!table) return;
  const label = table.you.held ? words.finish : words.resume;
  play.before(h("a", { class: "button primary large", href: `/t/${table.id}` }, label));
  play.classList.remove("primary");
  write(play, words.another);
}

async function openTable() {
  play.disabled = true;
  write(refusal, "");
  try {
    await ensureGuest();
    const { id } = await request("/api/tables", { body: {} });
    await request(`/api/tables/${id}/commands`, { body: { id: commandId(), type: "sit" } });
    location.assign(`/t/${id}`);
  } catch (error) {
    write(refusal, explain(error));
  }
  play.disabled = false;
}
