import t from "#words/common";
import words from "#words/table";
import { money } from "../platform/format";
import type { LastRound, SettledSeat } from "../platform/protocol";
import { showOnTop } from "../ui/dialog";
import { h, set, stillness } from "../ui/dom";
import { chip, smallestChip } from "./chip";
import { nameplate } from "./name";
import { playerOf } from "./scene";

const SHOWN_MS = 6000;
const RAIN = [1000, 100, 500, 25, 5, 10];

/** Tells the whole table who has won the jackpot, over any dialog. A tap or a key puts it away. */
export function fanfare(round: LastRound, winners: SettledSeat[]) {
  const rain = Array.from({ length: stillness.matches ? 0 : 30 }, (_, index) =>
    set(chip((RAIN[index % RAIN.length] ?? 0) * smallestChip()), {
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
      "div",
      { class: "sign" },
      h("h2", {}, words.fanfare),
      h(
        "ul",
        {},
        winners.map(({ seat, category, swap, prize }) =>
          h(
            "li",
            {},
            h("span", { class: "name" }, nameplate(playerOf(round, seat))),
            h("span", {}, category && t.categories[swap?.dealt_category ?? category]),
            h("b", {}, money(prize)),
          ),
        ),
      ),
    ),
    h("button", { class: "cover", "aria-label": t.close, onclick: () => node.close() }),
  );
  showOnTop(node);
  setTimeout(() => node.close(), SHOWN_MS);
}
