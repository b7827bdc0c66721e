/** The host's settings. Each takes effect as it is chosen. */

import hostWords from "#words/host";
import words from "#words/table";
import type { View } from "../../../platform/protocol";
import { button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialog";
import { fill, h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { type Outcome, outcomeLine } from "../../../ui/waiting";
import { send } from "../commands";
import { closeOn, table, watch } from "../store";
import { peopleLists } from "./people";

const SECONDS = [10, 15, 20, 30, 45, 60, 120, 300];
const LONGEST_IN_A_PAIR = 11;
const say = hostWords;

const isRunning = (view: View) => view.tournament?.state === "playing";

export function openSettings() {
  const outcome = outcomeLine();
  const warning = h("div.notice.steep", { role: "alert" });
  const add = button("", [icon("plus"), say.addBot], () =>
    outcome.report(send({ type: "add_bot" })),
  );

  function setting(
    name: "min_ante" | "max_ante" | "betting_seconds" | "deciding_seconds",
    values: (settings: View["settings"]) => number[],
    text: (value: number) => string,
  ) {
    const select = h("select", { "data-meaning": name, onchange });

    function show() {
      const { settings } = table.view;
      const offered = [...new Set([...values(settings), settings[name]])].sort((a, b) => a - b);
      fill(
        select,
        offered.map((value) => h("option", { value }, text(value))),
      );
      select.value = String(settings[name]);
      select.disabled = name.endsWith("ante") && isRunning(table.view);
    }

    async function onchange() {
      const value = Number(select.value);
      if (name !== "min_ante" || (await mayBeMinimum(value))) {
        await outcome.report(send({ type: "configure", [name]: value }), words.menu.saved);
      }
      show();
    }

    show();
    watch(select, (view) => [values(view.settings), view.settings[name], isRunning(view)], show);
    const wide = [...select.options].some(({ label }) => label.length > LONGEST_IN_A_PAIR);
    return h("label.field", { class: wide && "wide" }, say[name], select);
  }

  /** Asks first about one that would break a newcomer in a few hands. */
  async function mayBeMinimum(ante: number): Promise<boolean> {
    const { min_ante, steep_above, starting_chips } = table.view.settings;
    fill(warning);
    if (ante <= Math.max(min_ante, steep_above)) return true;
    outcome.say("");
    const agreed = await new Promise<boolean>((answer) => {
      fill(
        warning,
        h("p", say.steep(table.money(ante), table.money(starting_chips))),
        h(
          "div.pair",
          button("", say.setAnyway(table.money(ante)), () => answer(true)),
          button("primary", say.keep(table.money(min_ante)), () => answer(false)),
        ),
      );
    });
    fill(warning);
    return agreed;
  }

  const antes = (settings: View["settings"]) => settings.ante_steps;
  const lists = peopleLists(outcome);
  const dialog = openDialog(
    say.title,
    h(
      "div.choices",
      setting("min_ante", antes, table.money),
      setting("max_ante", antes, table.money),
      !POCKET && setting("betting_seconds", () => SECONDS, say.seconds),
      !POCKET && setting("deciding_seconds", () => SECONDS, say.seconds),
    ),
    warning,
    !POCKET && [
      h("p.muted.small", isRunning(table.view) ? say.fixed : say.note),
      coachSwitch(outcome),
    ],
    outcome.node,
    lists.people,
    lists.removed,
    h("div", h("h3", say.bots), h("p.muted.small", say.aboutBots)),
    !isRunning(table.view) && add,
    lists.computers,
  );
  closeOn(dialog, ({ you }) => you.host);
}

export function coachSwitch(outcome: Outcome) {
  const box = h("input", { type: "checkbox", onchange });

  function show() {
    box.checked = table.view.settings.coach;
    box.disabled = isRunning(table.view) && !box.checked;
  }

  async function onchange() {
    await outcome.report(send({ type: "configure", coach: box.checked }));
    show();
  }

  show();
  watch(box, (view) => [view.settings.coach, isRunning(view)], show);
  return h("label.tick", box, say.coach);
}
