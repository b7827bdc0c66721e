/** The host's settings. Each takes effect as it is chosen. */

import { openDialog } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { money } from "../../format.js";
import { icon } from "../../icons.js";
import { steps } from "../antes.js";
import { nameOf } from "../scene.js";
import { words } from "../words.js";
import { outcomeLine } from "./waiting.js";

const SECONDS = [10, 15, 20, 30, 45, 60, 120, 300];
const say = words.host;

/** @param {import("../main.js").Table} table */
export function openSettings(table) {
  const outcome = outcomeLine();
  const { house_min_ante, house_max_ante } = table.view().settings;
  const antes = steps(house_min_ante, house_max_ante);
  const bots = h("ul", { class: "bots" });
  const add = h(
    "button",
    { class: "button", onclick: () => change({ type: "add_bot" }) },
    icon("plus"),
    say.addBot,
  );

  /**
   * @param {"min_ante" | "max_ante" | "betting_seconds" | "deciding_seconds"} name
   * @param {number[]} values
   * @param {(value: number) => string} text
   */
  function setting(name, values, text) {
    const current = () => table.view().settings[name];
    const offered = [...new Set([...values, current()])].sort((one, other) => one - other);
    const onchange = async () => {
      const command = /** @type {const} */ ({ type: "configure", [name]: Number(select.value) });
      await outcome.report(table.send(command), words.menu.saved);
      select.value = String(current());
    };
    /** @type {HTMLSelectElement} */
    const select = h(
      "select",
      { onchange },
      offered.map((value) => h("option", { value, selected: value === current() }, text(value))),
    );
    return h("label", { class: "field" }, say[name], select);
  }

  /** @param {import("../connection.js").Command} command */
  async function change(command) {
    await outcome.report(table.send(command));
    showBots();
    // The button that was pressed may be gone.
    if (command.type === "remove_bot") add.focus();
  }

  function showBots() {
    const seats = table.view().seats.filter(({ bot }) => bot);
    const remove = (/** @type {typeof seats[number]} */ bot) =>
      h(
        "button",
        {
          class: "button quiet",
          "aria-label": say.removeBot(nameOf(bot)),
          onclick: () => change({ type: "remove_bot", seat: bot.seat }),
        },
        say.remove,
      );
    fill(
      bots,
      seats.map((bot) => h("li", {}, icon("bot"), nameOf(bot), remove(bot))),
    );
  }

  showBots();
  openDialog(
    say.title,
    h(
      "div",
      { class: "pair" },
      setting("min_ante", antes, money),
      setting("max_ante", antes, money),
      setting("betting_seconds", SECONDS, say.seconds),
      setting("deciding_seconds", SECONDS, say.seconds),
    ),
    h("p", { class: "muted small" }, say.note),
    outcome.node,
    h("div", {}, h("h3", {}, say.bots), h("p", { class: "muted small" }, say.aboutBots)),
    add,
    bots,
  );
}
