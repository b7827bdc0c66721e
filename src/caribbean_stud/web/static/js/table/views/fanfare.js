import { chip } from "../../chips.js";
import { h, set, stillness } from "../../dom.js";
import { money } from "../../format.js";
import { t } from "../../words.js";
import { playerOf } from "../narration.js";
import { words } from "../words.js";

const SHOWN_MS = 6000;
const RAIN = [100_000, 10_000, 50_000, 2500, 500, 1000];

/**
 * Tells the whole table who has won the jackpot. A tap or a key puts it away.
 * @param {import("../../protocol.js").View} view
 * @param {import("../../protocol.js").SettledSeat[]} winners
 */
export function fanfare(view, winners) {
  const rain = Array.from({ length: stillness.matches ? 0 : 30 }, (_, index) =>
    set(chip(RAIN[index % RAIN.length] ?? 0), {
      "--across": index / 30,
      "--luck": Math.random(),
      "--lead": Math.random(),
    }),
  );
  /** @type {HTMLElement} */
  const node = h(
    "section",
    { class: "fanfare", "aria-label": t.jackpot, onclick: () => node.remove() },
    rain,
    h(
      "div",
      { class: "sign" },
      h("h2", {}, words.fanfare),
      winners.map(({ seat, category, prize }) =>
        h(
          "p",
          {},
          h("bdi", {}, playerOf(view, seat)),
          category && ` · ${t.categories[category]}`,
          h("b", {}, money(prize)),
        ),
      ),
    ),
  );
  document.body.append(node);
  setTimeout(() => node.remove(), SHOWN_MS);
}
