/** The home page. One tap makes a guest, opens a table and takes a seat at it. */

import { explain, Refusal, request } from "../api.js";
import { hand } from "../cards.js";
import { chips } from "../chips.js";
import { h, set, write } from "../dom.js";
import { money } from "../format.js";
import { ensureGuest, whoAmI } from "../guest.js";
import { siteHeader } from "../header.js";
import { icon } from "../icons.js";
import { commandId } from "../ids.js";
import { poll } from "../poll.js";
import { hasJackpot } from "../rules.js";
import { jackpotSign } from "../sign.js";
import { recall } from "../storage.js";
import { tellMissed } from "../table/missed.js";
import { insist, showLine } from "../trouble.js";
import { reloadIfUpgraded } from "../upgrade.js";
import { t } from "../words.js";
import { words } from "./words.js";

const PICTURES = /** @type {const} */ ([
  ["rules", "book"],
  ["learn", "coach"],
  ["odds", "chart"],
]);

const sign = jackpotSign();
sign.node.hidden = true;
const greeting = h("p", { class: "greeting muted small" }, words.noSignUp);
const refusal = h("p", { class: "loss", role: "alert" });
const back = h("a", { class: "button primary large", hidden: true });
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
        h("div", { class: "row" }, back, play),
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

poll(() => refresh().then(() => showLine(null), showLine));

async function refresh() {
  /** @type {[import("../protocol.js").House, import("../protocol.js").Me | null]} */
  const [house, me] = await Promise.all([request("/api/house"), whoAmI()]);
  if (play.disabled) return; // on the way to a table
  reloadIfUpgraded();
  sign.node.hidden = !hasJackpot(house.rules);
  sign.update(house.meter);
  if (!me) return;

  // As at the table, the price of a call is the player's until they make it.
  const welcome = words.welcome(me.name, money(me.balance + me.held));
  write(greeting, me.staked ? `${welcome} ${words.staked(money(me.staked))}` : welcome);
  const table = me.tables[0] ?? (await lastTable());
  set(back, { hidden: !table, href: table && `/t/${table}` });
  write(back, me.held ? words.finish : words.resume);
  play.classList.toggle("primary", !table);
  write(play, table ? words.another : words.play);
  await tellMissed();
}

/** Where this browser last sat, if this casino has such a table. */
async function lastTable() {
  const id = recall("table", "");
  try {
    if (id) await request(`/api/tables/${id}`);
    return id;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_such_table") return "";
    throw error;
  }
}

async function openTable() {
  play.disabled = true;
  write(refusal, "");
  try {
    await insist(ensureGuest);
    const { id } = await insist(() => request("/api/tables", { body: {} }));
    const body = { id: commandId(), type: "sit" };
    await insist(() => request(`/api/tables/${id}/commands`, { body }));
    location.assign(`/t/${id}`);
  } catch (error) {
    write(refusal, explain(error));
  }
  play.disabled = false;
}
