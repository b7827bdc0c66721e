/** The host's settings. Each takes effect as it is chosen. */

import words from "#words/table";
import { follow } from "../../../felt/follow";
import { nameOf } from "../../../felt/scene";
import { money } from "../../../platform/format";
import type { TableSeat, View } from "../../../platform/protocol";
import { openDialog } from "../../../ui/dialog";
import { fill, h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { following, outcomeLine } from "../../../ui/waiting";
import type { Table } from "../main";
import { peopleList } from "./people";

const SECONDS = [10, 15, 20, 30, 45, 60, 120, 300];
const say = words.host;

const isRunning = (view: View) => view.tournament?.state === "playing";

export function openSettings(table: Table) {
  const outcome = outcomeLine();
  const warning = h("div", { class: "notice steep", role: "alert" });
  const add = h(
    "button",
    { class: "button", onclick: () => outcome.report(table.send({ type: "add_bot" })) },
    icon("plus"),
    say.addBot,
  );

  function setting(
    name: "min_ante" | "max_ante" | "betting_seconds" | "deciding_seconds",
    values: (settings: View["settings"]) => number[],
    text: (value: number) => string,
  ) {
    const select = h("select", { "data-meaning": name, onchange });

    function show() {
      const { settings } = table.view();
      const offered = [...new Set([...values(settings), settings[name]])].sort((a, b) => a - b);
      fill(
        select,
        offered.map((value) => h("option", { value }, text(value))),
      );
      select.value = String(settings[name]);
      select.disabled = name.endsWith("ante") && isRunning(table.view());
    }

    async function onchange() {
      const value = Number(select.value);
      if (name !== "min_ante" || (await mayBeMinimum(value))) {
        await outcome.report(table.send({ type: "configure", [name]: value }), words.menu.saved);
      }
      show();
    }

    show();
    follow(select, (view) => [values(view.settings), view.settings[name], isRunning(view)], show);
    return h("label", { class: "field" }, say[name], select);
  }

  /** Asks first about one that would break a newcomer in a few hands. */
  async function mayBeMinimum(ante: number): Promise<boolean> {
    const { min_ante, steep_above, starting_chips } = table.view().settings;
    fill(warning);
    if (ante <= Math.max(min_ante, steep_above)) return true;
    outcome.say("");
    const agreed = await new Promise((answer) => {
      const choice = (kind: string, label: string, yes: boolean) =>
        h("button", { class: `button ${kind}`, onclick: () => answer(yes) }, label);
      fill(
        warning,
        h("p", {}, say.steep(money(ante), money(starting_chips))),
        h(
          "div",
          { class: "pair" },
          choice("", say.setAnyway(money(ante)), true),
          choice("primary", say.keep(money(min_ante)), false),
        ),
      );
    });
    fill(warning);
    return agreed;
  }

  function botLine(bot: TableSeat) {
    async function remove() {
      await outcome.report(table.send({ type: "remove_bot", seat: bot.seat, name: bot.name }));
      add.focus(); // the button that was pressed is gone
    }
    const label = say.removeBot(nameOf(bot));
    return h(
      "li",
      {},
      icon("bot"),
      nameOf(bot),
      h("button", { class: "button quiet", "aria-label": label, onclick: remove }, say.remove),
    );
  }

  const antes = (settings: View["settings"]) => settings.ante_steps;
  const botsAt = ({ seats }: View) => seats.filter(({ bot }) => bot);
  const dialog = openDialog(
    say.title,
    h(
      "div",
      { class: "pair" },
      setting("min_ante", antes, money),
      setting("max_ante", antes, money),
      setting("betting_seconds", () => SECONDS, say.seconds),
      setting("deciding_seconds", () => SECONDS, say.seconds),
    ),
    warning,
    h("p", { class: "muted small" }, isRunning(table.view()) ? say.fixed : say.note),
    coachSwitch(table, outcome),
    outcome.node,
    peopleList(table, outcome),
    h("div", {}, h("h3", {}, say.bots), h("p", { class: "muted small" }, say.aboutBots)),
    !isRunning(table.view()) && add,
    following(
      h("ul", { class: "bots" }),
      table.view(),
      (view) => botsAt(view).map(({ seat, name }) => [seat, name]),
      (view) => botsAt(view).map(botLine),
    ),
  );
  follow(
    dialog,
    ({ you }) => you.host,
    () => dialog.close(),
  );
}

export function coachSwitch(table: Table, outcome: ReturnType<typeof outcomeLine>) {
  const box = h("input", { type: "checkbox", onchange });

  function show() {
    box.checked = table.view().settings.coach;
    box.disabled = isRunning(table.view()) && !box.checked;
  }

  async function onchange() {
    await outcome.report(table.send({ type: "configure", coach: box.checked }));
    show();
  }

  show();
  follow(box, (view) => [view.settings.coach, isRunning(view)], show);
  return h("label", { class: "tick" }, box, say.coach);
}
