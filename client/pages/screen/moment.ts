/** The best of the room's last hand, with its cards. */

import words from "#words/screen";
import tableWords from "#words/table";
import { hand } from "../../felt/card";
import { nameplate } from "../../felt/name";
import { handName } from "../../felt/narration";
import { FACE_DOWN } from "../../felt/scene";
import { moneyIn } from "../../platform/money";
import type { RoomView } from "../../platform/protocol";
import { fill, h } from "../../ui/dom";

const COINS = 24;

export function momentView() {
  const node = h("section.moment");
  let subject = "";

  /** @param turning whether a later hand's cards are being turned on the phones */
  function update({ moment, standings, played, currency }: RoomView, turning: boolean) {
    const winner = standings.find(({ number }) => number === moment?.number);
    const now = JSON.stringify([turning, played, moment, winner?.name]);
    if (now === subject) return;
    subject = now;
    node.classList.toggle("jackpot", !turning && Boolean(moment?.prize));
    if (turning || !moment || !winner) {
      const line = turning ? words.turning : played ? words.noWin(played) : words.noMoment;
      fill(node, hand(FACE_DOWN), h("p.awaiting", line));
      return;
    }
    const [money, { cards, category, prize, net }] = [moneyIn(currency), moment];
    const amount = prize ? money(prize) : money.signed(net);
    fill(
      node,
      prize > 0 && shower(),
      h("h2", prize ? tableWords.fanfare : words.bestWin(played)),
      hand(cards),
      h(
        "div.feat",
        h("p.name", nameplate(winner)),
        h("p", `${handName(category, cards)} · ${words.table(winner.table)}`),
        h("b", { "--letters": amount.length }, amount),
      ),
    );
  }

  return { node, update };
}

const shower = () =>
  Array.from({ length: COINS }, (_, n) =>
    h("span.spark", { "--across": n / COINS, "--luck": Math.random() }),
  );
