/** The clocks and the coach, for every table. Each takes effect as it is chosen. */

import { effect } from "@preact/signals-core";
import say from "#words/console";
import hostWords from "#words/host";
import words from "#words/table";
import { openDialog } from "../../ui/dialog";
import { fill, h } from "../../ui/dom";
import { outcomeLine } from "../../ui/waiting";
import { send } from "./commands";
import { onChange } from "./rows";
import { view } from "./store";

const SECONDS = [10, 15, 20, 30, 45, 60, 120, 300];
const CLOCKS = ["betting_seconds", "deciding_seconds"] as const;

export function openSettings() {
  const outcome = outcomeLine();
  const coach: HTMLInputElement = h("input", {
    type: "checkbox",
    onchange: () => save({ coach: coach.checked }),
  });
  const clocks = CLOCKS.map((name) => {
    const onchange = () => save({ [name]: Number(select.value) });
    const select: HTMLSelectElement = h("select", { "data-meaning": name, onchange });
    return { name, select };
  });

  async function save(setting: object) {
    await outcome.report(send({ type: "configure", ...setting }), words.menu.saved);
    show();
  }

  function show() {
    if (!view.value) return;
    const { settings, tournament } = view.value;
    for (const { name, select } of clocks) {
      const offered = [...new Set([...SECONDS, settings[name]])].sort((a, b) => a - b);
      fill(
        select,
        offered.map((value) => h("option", { value }, hostWords.seconds(value))),
      );
      select.value = String(settings[name]);
    }
    coach.checked = settings.coach;
    coach.disabled = tournament?.state === "playing" && !settings.coach;
  }

  const dialog = openDialog(
    say.settings,
    h(
      "div.pair",
      clocks.map(({ name, select }) => h("label.field", hostWords[name], select)),
    ),
    h("label.tick", coach, hostWords.coach),
    h("p.muted.small", say.aboutSettings),
    outcome.node,
  );
  const changed = onChange();
  const stop = effect(() => changed([view.value?.settings, view.value?.tournament?.state], show));
  dialog.addEventListener("close", stop);
}
