/** The home page. One tap makes a guest, opens a table and takes a seat at it. */

import t from "#words/common";
import words from "#words/home";
import playerWords from "#words/player";
import { hand } from "../../felt/card";
import { chips, smallestChip } from "../../felt/chip";
import { jackpotSign } from "../../felt/sign";
import { money, useCurrency } from "../../platform/format";
import { whoAmI } from "../../platform/guest";
import { openTable } from "../../platform/open";
import { poll } from "../../platform/poll";
import type { House, Me } from "../../platform/protocol";
import { hasJackpot } from "../../platform/rules";
import { recall } from "../../platform/storage";
import { explain, Refusal, request } from "../../platform/transport";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { openCode } from "../../player/code";
import { tellMissed } from "../../player/missed";
import { codeOffer, isPutOff } from "../../player/offer";
import { returnButton, tellDeparted } from "../../player/return";
import { openSignOut } from "../../player/sign-out";
import { setUpTournament } from "../../tournament/setup";
import { fill, h, set, write } from "../../ui/dom";
import { siteHeader } from "../../ui/header";
import { icon } from "../../ui/icons";
import { showLine } from "../../ui/trouble";
import { chooseTable } from "./tables";
import { walletList } from "./wallets";
import { wonSwitch } from "./won";

const PICTURES = [
  ["rules", "book"],
  ["study", "coach"],
  ["odds", "chart"],
] as const;

const sign = jackpotSign();
sign.node.hidden = true;
const greeting = h("p", { class: "greeting muted small" }, words.noSignUp);
const refusal = h("p", { class: "loss", role: "alert" });
const back = h("a", { class: "button primary large", hidden: true });
const play = h("button", { class: "button primary large", onclick: playNow }, words.play);
const another = h(
  "button",
  { class: "button large", onclick: () => chooseTable(won.preset()) },
  words.another,
);
const tournament = h(
  "button",
  { class: "button large", onclick: () => setUpTournament({ preset: won.preset() }) },
  icon("trophy"),
  words.tournament,
);
const won = wonSwitch(keepUp);
const offer = codeOffer(keepUp);
const own = [
  h("button", { class: "button quiet", hidden: true, onclick: openCode }, playerWords.code.title),
  h("button", { class: "button quiet", hidden: true, onclick: openSignOut }, playerWords.out.title),
];
const stacks = h("span", { class: "stacks" });
const wallets = h("section", { class: "wallets panel", hidden: true });

document.title = words.title;
document.body.append(
  siteHeader("play"),
  h(
    "main",
    { class: "page" },
    offer,
    h(
      "div",
      { class: "hero" },
      h(
        "div",
        { class: "pitch" },
        h("h1", {}, words.title),
        h("p", { class: "lede" }, words.lede),
        won.node,
        h("div", { class: "row" }, back, play, tournament, another),
        greeting,
        refusal,
        h("div", { class: "account" }, returnButton(), own),
      ),
      h(
        "div",
        { class: "showpiece felt" },
        sign.node,
        h(
          "div",
          { class: "spread", "aria-hidden": "true" },
          hand(["Ts", "Js", "Qs", "Ks", "As"]),
          stacks,
        ),
      ),
    ),
    wallets,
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

showStacks();
poll(keepUp);

function keepUp() {
  return refresh().then(() => showLine(null), showLine);
}

function showStacks() {
  fill(
    stacks,
    [5, 25, 100].map((face) => chips(face * smallestChip())),
  );
}

async function refresh() {
  const preset = won.preset();
  const [house, chosen, me]: [House, House | null, Me | null] = await Promise.all([
    request("/api/house"),
    preset ? request(`/api/house?preset=${preset}`) : null,
    whoAmI(),
  ]);
  if (play.disabled || preset !== won.preset()) return; // on the way to a table, or out of date
  reloadIfUpgraded();
  won.offerBeside(house.rules.currency);
  const { rules, meter } = (won.preset() && chosen) || house;
  useCurrency(rules.currency);
  showStacks();
  sign.node.hidden = !hasJackpot(rules);
  sign.update(meter);
  tellDeparted(me?.name ?? null);
  if (!me) return;
  offer.hidden = !me.offer_code || isPutOff();
  for (const button of own) button.hidden = false;

  // As at the table, the price of a call is the player's until they make it.
  const mine = won.preset() ? me.wallets.find((each) => each.preset === preset) : me;
  const worth = mine ? mine.balance + mine.held : rules.starting_chips;
  const welcome = words.welcome(me.name, money(worth));
  write(greeting, mine?.staked ? `${welcome} ${words.staked(money(mine.staked))}` : welcome);
  walletList(wallets, me.wallets);
  const table = me.wallets.flatMap(({ tables }) => tables)[0] ?? (await lastTable());
  set(back, { hidden: !table, href: table && `/t/${table}` });
  write(back, me.wallets.some(({ held }) => held) ? words.finish : words.resume);
  play.hidden = Boolean(table);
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

async function playNow() {
  play.disabled = true;
  write(refusal, "");
  await openTable({ preset: won.preset() }).catch((error) => write(refusal, explain(error)));
  play.disabled = false;
}
