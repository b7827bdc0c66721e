/** The home page. One tap makes a guest, opens a table and takes a seat at it. */

import { effect } from "@preact/signals-core";
import t from "#words/common";
import words from "#words/home";
import playerWords from "#words/player";
import { hand } from "../../felt/card";
import { jackpotSign } from "../../felt/sign";
import { hrefOf } from "../../platform/address";
import { chosenCurrency } from "../../platform/currency";
import { moneyIn } from "../../platform/money";
import { openTable } from "../../platform/open";
import { poll } from "../../platform/poll";
import { hasJackpot } from "../../platform/rules";
import { explain, Refusal, trouble } from "../../platform/transport";
import { openCode } from "../../player/code";
import { codeOffer, isPutOff } from "../../player/offer";
import { returnButton } from "../../player/return";
import { openSignOut } from "../../player/sign-out";
import { button } from "../../ui/controls";
import { h, set, write } from "../../ui/dom";
import { siteHeader } from "../../ui/header";
import { icon } from "../../ui/icons";
import { currencySwitch } from "./currencies";
import { gatherFriends } from "./friends";
import { codeForm } from "./joining";
import { keepingPanel } from "./keeping";
import { opening, refresh, table, visit, wanted, wayBack } from "./store";
import { walletList } from "./wallets";

const PICTURES = [
  ["rules", "book"],
  ["study", "coach"],
  ["odds", "chart"],
  ["pocket", "phone"],
] as const;

const sign = jackpotSign();
sign.node.hidden = true;
const greeting = h("p.greeting.muted.small", words.noSignUp);
const refusal = h("p.outcome.loss", { role: "alert" });
const back = h("a.button", { hidden: true });
const play = button("primary large", words.play, playNow);
const friends = button(
  "large friends",
  POCKET ? [icon("cards"), words.friends.alone] : [icon("invite"), words.friends.title],
  () => gatherFriends(table.value),
);

const offer = codeOffer(keepUp);
const own = [
  button("quiet", playerWords.code.title, openCode, { hidden: true }),
  button("quiet", playerWords.out.title, openSignOut, { hidden: true }),
];

document.title = words.title;
document.body.append(
  siteHeader("play"),
  h(
    "main.page",
    offer,
    h(
      "div.hero",
      h(
        "div.door",
        h(
          "div.showpiece.felt",
          h("h1", words.title.replace(" ", "\n")),
          h("div.spread", { "aria-hidden": "true" }, hand(["Ts", "Js", "Qs", "Ks", "As"])),
          sign.node,
        ),
      ),
      h(
        "div.pitch",
        h(
          "p.lede",
          (POCKET ? words.lede.with(-1, words.anywhere) : words.lede).flatMap((part) => [
            h("span", part),
            " ",
          ]),
        ),
        h("div.ways", play, back, friends, !POCKET && codeForm()),
        refusal,
        currencySwitch(),
        greeting,
      ),
    ),
    walletList(),
    h(
      "div.more",
      PICTURES.slice(0, POCKET ? 2 : undefined).map(([page, picture]) => {
        const [title, about] = words.more[page];
        return h(
          "a",
          { href: hrefOf(page === "pocket" ? "/pocket/" : `/${page}`) },
          icon(picture),
          h("strong", title),
          h("span.small", about),
        );
      }),
    ),
    POCKET ? keepingPanel() : h("div.account", returnButton(), own),
  ),
  h("footer.muted.small", t.playMoney),
);

chosenCurrency.subscribe(poll(keepUp));

async function keepUp() {
  trouble.value = await refresh().then(
    () => null,
    (why) => (why instanceof Refusal ? why : Promise.reject(why)),
  );
}

effect(() => {
  if (!visit.value) return;
  const { rules, meter, me, table } = visit.value;
  const money = moneyIn(rules.currency);
  sign.node.hidden = !hasJackpot(rules);
  sign.update(meter, money);
  if (!me) return;

  offer.hidden = !me.offer_code || isPutOff();
  for (const each of own) each.hidden = false;
  // As at the table, the price of a call is the player's until they make it.
  const shared = table.preset ? me.wallets.find((each) => each.preset === table.preset) : me;
  const mine = table.currency ? null : shared;
  const worth = mine ? mine.balance + mine.held : rules.starting_chips;
  const welcome = words.welcome(me.name, money(worth));
  write(greeting, mine?.staked ? `${welcome} ${words.staked(money(mine.staked))}` : welcome);
  write(back, me.wallets.some(({ held }) => held) ? words.finish : words.resume);
});

effect(() => {
  const [last, chosen] = [wayBack.value, chosenCurrency.value];
  // A table in another currency than the chosen one is no longer the main way in.
  const leads = last !== null && (!chosen || (last.currency ?? chosen) === chosen);
  set(back, {
    hidden: !last,
    href: last && hrefOf(`/t/${last.id}`),
    class: `button ${leads ? "primary large" : "quiet"}`,
  });
  set(play, { hidden: leads, disabled: opening.value });
});

async function playNow() {
  opening.value = true;
  write(refusal, "");
  await openTable(wanted(table.value)).catch((error) => write(refusal, explain(error)));
  opening.value = false;
}
