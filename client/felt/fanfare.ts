import t from "#words/common";
import words from "#words/table";
import { moneyIn } from "../platform/money";
import type { View } from "../platform/protocol";
import { showOnTop } from "../ui/dialog";
import { h, set, stillness } from "../ui/dom";
import { chips, smallestChip } from "./chip";
import { nameplate } from "./name";
import { playerOf } from "./scene";

const SHOWN_MS = 6000;
const RAIN = [1000, 100, 500, 25, 5, 10];

/**
 * Tells the whole table who has won the jackpot, over any dialog. A tap or a key puts it away.
 * @returns whether anyone has
 */
export function fanfare({ last_round: round, rules }: View) {
  const winners = round?.seats.filter(({ prize }) => prize) ?? [];
  if (!round || !winners.length) return false;
  const money = moneyIn(rules.currency);
  const rain = Array.from({ length: stillness.matches ? 0 : 30 }, (_, index) =>
    set(chips((RAIN[index % RAIN.length] ?? 0) * smallestChip(money), money), {
      "--across": index / 30,
      "--luck": Math.random(),
      "--lead": Math.random(),
    }),
  );
  const node: HTMLDialogElement = h(
    "dialog",
    { class: `fanfare${winners.length > 2 ? " crowded" : ""}`, "aria-label": t.jackpot },
    rain,
    h(
      "div.sign",
      h("h2", words.fanfare),
      h(
        "ul",
        winners.map(({ seat, category, swap, prize }) =>
          h(
            "li",
            h("span.name", nameplate(playerOf(round, seat))),
            h("span", category && t.categories[swap?.dealt_category ?? category]),
            h("b", money(prize)),
          ),
        ),
      ),
    ),
    h("button.cover", { "aria-label": t.close, onclick: () => node.close() }),
  );
  showOnTop(node);
  setTimeout(() => node.close(), SHOWN_MS);
  return true;
}
