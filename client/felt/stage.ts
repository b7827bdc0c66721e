/** The table itself: the sign, the dealer, what is printed on the felt, and the seven seats. */

import t from "#words/common";
import words from "#words/table";
import { moneyIn } from "../platform/money";
import type { View } from "../platform/protocol";
import { hasJackpot } from "../platform/rules";
import { fill, h, svg, write } from "../ui/dom";
import { dealerView } from "./dealer";
import { swapPrompt } from "./narration";
import { isQuick } from "./pace";
import { aim } from "./pile";
import { bonusTable, limitLines, limits, payTable, prizeTable } from "./posted";
import { offerOf, type Scene, SEATS } from "./scene";
import { type SeatListeners, seatView } from "./seat";
import { jackpotSign } from "./sign";

const MIDDLE_SEAT = 4;
/** Beside more friends than this, a phone has no room for their cards. */
const ROOMY = 3;

export function stageView(listeners: SeatListeners & { onPayTable: () => void }) {
  const sign = jackpotSign();
  const dealer = dealerView();
  const pays = h("div.print.pays");
  const prizes = h("div.print.prizes");
  const bonus = h("div.print.sixes");
  const placard = h("button.placard", { onclick: listeners.onPayTable });
  const aside = h("p.aside");
  const printed = [lettering("game", t.game), lettering("rule", words.qualifyRule)];
  const middle = h("div.middle", aside, printed);
  const others = h("div.others");
  const seats = SEATS.map((seat) => seatView(seat, listeners, () => peek(seat)));
  const node = h(
    "div.stage",
    h("div.cloth"),
    sign.node,
    placard,
    pays,
    prizes,
    bonus,
    dealer.nodes,
    middle,
    others,
  );
  let posted = "";
  let nearest: number | null | undefined;
  let shown: Scene;
  /** The friend whose hand the player has asked to see, until the table is cleared. */
  let peeked: number | undefined;

  function peek(seat: number) {
    peeked = seat;
    update(shown);
  }

  function post({ rules }: View) {
    if (posted === JSON.stringify(rules)) return;
    posted = JSON.stringify(rules);
    fill(pays, payTable(rules));
    fill(prizes, prizeTable(rules), limitLines(rules));
    fill(bonus, bonusTable(rules));
    fill(placard, h("b", limits(rules)), h("span", words.payTable));
    node.classList.toggle("no-jackpot", !hasJackpot(rules));
    node.classList.toggle("with-bonus", rules.bonus !== null);
  }

  function update(scene: Scene) {
    shown = scene;
    const { view, act, places } = scene;
    const { you } = view;
    const money = moneyIn(view.rules.currency);
    const maySwap = !act && you.actions.includes("swap");
    const maySit = !you.seat && offerOf(scene) === "sit" && !view.tournament;
    const own = places.find((place) => place.mine);
    const dealt = (own?.result?.swap ?? you.swap)?.dealt_category ?? own?.category;
    const wins = (hand: typeof dealt) => Boolean(own?.coin && hand && view.rules.prizes[hand]);
    const drewPrize = wins(own?.category) && !wins(dealt);
    post(view);
    node.classList.toggle("quick", isQuick(view));
    node.classList.toggle("watching", you.seat === null);
    node.classList.toggle(
      "in-company",
      view.seats.some(({ seat }) => seat !== you.seat),
    );
    node.classList.toggle("crowded", you.seat !== null && view.seats.length > 1 + ROOMY);
    write(aside, view.paused ? words.paused : maySwap ? swapPrompt(view) : "");
    sign.update(scene.meter, money);
    dealer.update(scene);

    // The table turns so that your own seat is the nearest.
    const arc = seatsAround(you.seat ?? MIDDLE_SEAT);
    if (!scene.opened) peeked = undefined;
    const spotlight = act ? scene.spotlight : (peeked ?? biggestWinner(scene));
    middle.classList.toggle("spotlight", spotlight !== undefined && spotlight !== you.seat);
    for (const place of places) {
      const [position, spotlit] = [arc.indexOf(place.number), place.number === spotlight];
      const showing = { position, maySit, maySwap, drewPrize, spotlit: spotlit && !place.mine };
      seats[place.number - 1]?.update(place, showing, money);
    }
    if (nearest !== you.seat) {
      nearest = you.seat;
      const nodeOf = (seat: number) => seats[seat - 1]?.node;
      fill(others, arc.reverse().map(nodeOf));
      if (you.seat) others.before(nodeOf(you.seat) ?? "");
    }

    placard.inert = Boolean(act); // a tap is then meant to skip it

    light(pays, own?.category);
    light(prizes, own?.coin && dealt);
    light(bonus, own?.result?.six?.category);
    aim(node);
  }

  return { node, update };
}

/** Among the others who have shown a hand. */
const biggestWinner = ({ places }: Scene) =>
  places
    .filter(({ mine, result }) => !mine && result?.cards)
    .sort((one, other) => (other.result?.net ?? 0) - (one.result?.net ?? 0))[0]?.number;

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

/** A line printed in a curve, like the rail's. */
const lettering = (id: string, text: string) =>
  svg(
    "svg",
    { class: `lettering ${id}`, viewBox: "0 4 576 50", role: "img", "aria-label": text },
    svg("path", { id, d: "M0 14Q288 88 576 14", fill: "none" }),
    svg("text", svg("textPath", { href: `#${id}`, startOffset: "50%" }, text)),
  );
