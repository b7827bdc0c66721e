import { chip, smallestChip } from "../../chips.js";
import { showOnTop } from "../../dialog.js";
import { h, set, stillness } from "../../dom.js";
import { money } from "../../format.js";
import { t } from "../../words.js";
import { playerOf } from "../scene.js";
import { words } from "../words.js";
import { nameplate } from "./name.js";

const SHOWN_MS = 6000;
const RAIN = [1000, 100, 500, 25, 5, 10];

/**
 * Tells the whole table who has won the jackpot, over any dialog. A tap or a key puts it away.
 * @param {import("../../protocol.js").LastRound} round
 * @param {import("../../protocol.js").SettledSeat[]} winners
 */
export function fanfare(round, winners) {
  const rain = Array.from({ length: stillness.matches ? 0 : 30 }, (_, index) =>
    set(chip((RAIN[index % RAIN.length] ?? 0) * smallestChip()), {
      "--across": index / 30,
      "--luck": Math.random(),
      "--lead": Math.random(),
    }),
  );
  /** @type {HTMLDialogElement} */
  const node = h(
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
