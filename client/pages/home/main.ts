/** The home page. One tap makes a guest, opens a table and takes a seat at it. */

import { effect } from "@preact/signals-core";
import t from "#words/common";
import words from "#words/home";
import playerWords from "#words/player";
import { hand } from "../../felt/card";
import { chips, smallestChip } from "../../felt/chip";
import { jackpotSign } from "../../felt/sign";
import { moneyIn } from "../../platform/money";
import { openTable } from "../../platform/open";
import { poll } from "../../platform/poll";
import { hasJackpot } from "../../platform/rules";
import { explain, Refusal, trouble } from "../../platform/transport";
import { openCode } from "../../player/code";
import { codeOffer, isPutOff } from "../../player/offer";
import { returnButton } from "../../player/return";
import { openSignOut } from "../../player/sign-out";
import { setUpTournament } from "../../tournament/setup";
import { button } from "../../ui/controls";
import { fill, h, set, write } from "../../ui/dom";
import { siteHeader } from "../../ui/header";
import { icon } from "../../ui/icons";
import { opening, preset, refresh, visit, wayBack } from "./store";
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
const greeting = h("p.greeting.muted.small", words.noSignUp);
const refusal = h("p.loss", { role: "alert" });
const back = h("a.button.primary.large", { hidden: true });
const play = button("primary large", words.play, playNow);
const another = button("large", words.another, () => chooseTable(preset.value));
const tournament = button("large", [icon("trophy"), words.tournament], () =>
  setUpTournament({ preset: preset.value }),
);

const offer = codeOffer(keepUp);
const own = [
  button("quiet", playerWords.code.title, openCode, { hidden: true }),
  button("quiet", playerWords.out.title, openSignOut, { hidden: true }),
];
const stacks = h("span.stacks");

document.title = words.title;
document.body.append(
  siteHeader("play"),
  h(
    "main.page",
    offer,
    h(
      "div.hero",
      h(
        "div.pitch",
        h("h1", words.title),
        h("p.lede", words.lede),
        wonSwitch(keepUp),
        h("div.row", back, play, tournament, another),
        greeting,
        refusal,
        h("div.account", returnButton(), own),
      ),
      h(
        "div.showpiece.felt",
        sign.node,
        h("div.spread", { "aria-hidden": "true" }, hand(["Ts", "Js", "Qs", "Ks", "As"]), stacks),
      ),
    ),
    walletList(),
    h(
      "div.more",
      PICTURES.map(([page, picture]) => {
        const [title, about] = words.more[page];
        return h(
          "a.panel",
          { href: `/${page}` },
          icon(picture),
          h("h2", title),
          h("p.muted.small", about),
        );
      }),
    ),
  ),
  h("footer.muted.small", t.playMoney),
);

poll(keepUp)();

async function keepUp() {
  trouble.value = await refresh().then(
    () => null,
    (why) => (why instanceof Refusal ? why : Promise.reject(why)),
  );
}

effect(() => {
  const money = moneyIn(visit.value?.rules.currency ?? "USD");
  fill(
    stacks,
    [5, 25, 100].map((face) => chips(face * smallestChip(money), money)),
  );
  if (!visit.value) return;
  const { rules, meter, me, preset } = visit.value;
  sign.node.hidden = !hasJackpot(rules);
  sign.update(meter, money);
  if (!me) return;

  offer.hidden = !me.offer_code || isPutOff();
  for (const each of own) each.hidden = false;
  // As at the table, the price of a call is the player's until they make it.
  const mine = preset ? me.wallets.find((each) => each.preset === preset) : me;
  const worth = mine ? mine.balance + mine.held : rules.starting_chips;
  const welcome = words.welcome(me.name, money(worth));
  write(greeting, mine?.staked ? `${welcome} ${words.staked(money(mine.staked))}` : welcome);
  write(back, me.wallets.some(({ held }) => held) ? words.finish : words.resume);
});

effect(() => {
  const table = wayBack.value;
  set(back, { hidden: !table, href: table && `/t/${table}` });
  set(play, { hidden: Boolean(table), disabled: opening.value });
});

async function playNow() {
  opening.value = true;
  write(refusal, "");
  await openTable({ preset: preset.value }).catch((error) => write(refusal, explain(error)));
  opening.value = false;
}
