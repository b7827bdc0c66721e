/** The table itself: sign, dealer, what is printed on the felt, and the seven seats. */

import t from "#words/common";
import words from "#words/table";
import { moneyIn } from "../platform/money";
import { hasJackpot } from "../platform/rules";
import { fill, h, set, svg, write } from "../ui/dom";
import { icon } from "../ui/icons";
import { dealerVerdict } from "./narration";
import { cardRow } from "./pile";
import { bonusTable, limitLines, limits, payTable, prizeTable } from "./posted";
import { type Scene, SEATS } from "./scene";
import { seatView } from "./seat";
import { jackpotSign } from "./sign";

const MIDDLE_SEAT = 4;

export function stageView({
  onPayTable,
  ...listeners
}: {
  onVacancy: (seat: number) => void;
  onSwap: (card: string) => void;
  onPayTable: () => void;
}) {
  const sign = jackpotSign();
  const cards = cardRow();
  const verdict = h("span.tag");
  const dealer = h(
    "div.dealer",
    { role: "group", "aria-label": words.dealer },
    h("div.holding", cards.node),
    verdict,
  );
  const pays = h("div.print.pays");
  const prizes = h("div.print.prizes");
  const bonus = h("div.print.sixes");
  const placard = h("button.placard", { onclick: onPayTable });
  const paused = h("p.paused", { hidden: true }, icon("pause"), words.paused);
  const seats = SEATS.map(() => seatView(listeners));
  const node = h(
    "div.stage",
    h("div.cloth"),
    lettering(),
    sign.node,
    placard,
    pays,
    prizes,
    bonus,
    dealer,
    paused,
  );
  let posted = "";
  let nearest = 0;

  function update({ view, meter, opened, places, ...scene }: Scene) {
    const money = moneyIn(view.rules.currency);
    if (posted !== JSON.stringify(view.rules)) {
      posted = JSON.stringify(view.rules);
      fill(pays, payTable(view.rules));
      fill(prizes, prizeTable(view.rules), limitLines(view.rules));
      fill(bonus, bonusTable(view.rules));
      fill(placard, h("b", limits(view.rules)), h("span", words.payTable));
    }
    node.classList.toggle("no-jackpot", !hasJackpot(view.rules));
    node.classList.toggle("with-bonus", view.rules.bonus !== null);
    node.classList.toggle("closed", view.tournament !== null);
    paused.hidden = !view.paused;
    sign.update(meter, money);
    cards.update(scene.dealer);
    set(dealer, { "data-qualifies": opened && String(opened.dealer.qualifies) });
    write(verdict, opened ? dealerVerdict(opened.dealer) : words.dealer);

    // The table turns so that your own seat is the nearest.
    const mine = view.you.seat ?? MIDDLE_SEAT;
    const arc = seatsAround(mine);
    const [seated, swapping] = [
      view.you.seat !== null,
      !scene.act && view.you.actions.includes("swap"),
    ];
    for (const place of places) {
      seats[place.number - 1]?.update(place, arc.indexOf(place.number), seated, swapping, money);
    }
    if (nearest !== mine) {
      nearest = mine;
      const leftToRight = [...arc].reverse();
      node.append(...leftToRight.flatMap((seat) => seats[seat - 1]?.node ?? []));
    }

    // A tap during an act is meant to skip it.
    for (const button of node.querySelectorAll("button")) button.inert = Boolean(scene.act);

    const own = places.find((place) => place.mine);
    light(pays, own?.category);
    const swap = own?.result?.swap ?? view.you.swap;
    light(prizes, own?.coin ? (swap?.dealt_category ?? own.category) : null);
    light(bonus, own?.result?.six?.category);
  }

  return { node, update };
}

/** The seats in their order round the arc from the dealer's left, turned to put one in the middle. */
function seatsAround(middle: number) {
  const others = [
    ...SEATS.filter((seat) => seat > middle),
    ...SEATS.filter((seat) => seat < middle),
  ];
  const half = others.length / 2;
  return [...others.slice(half), middle, ...others.slice(0, half)];
}

function light(table: HTMLElement, hand: string | null | undefined) {
  for (const row of table.querySelectorAll("tr")) {
    row.classList.toggle("hit", Boolean(hand && row.dataset.hands?.split(" ").includes(hand)));
  }
}

function lettering() {
  const arc = (id: string, d: string, text: string) => [
    svg("path", { id, d, fill: "none" }),
    svg("text", { class: id }, svg("textPath", { href: `#${id}`, startOffset: "50%" }, text)),
  ];
  return svg(
    "svg.lettering",
    { viewBox: "0 0 576 140", role: "img", "aria-label": words.qualifyRule },
    arc("game", "M28 18Q288 124 548 18", t.game),
    arc("rule", "M8 36Q288 156 568 36", words.qualifyRule),
  );
}
