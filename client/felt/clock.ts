import words from "#words/table";
import type { View } from "../platform/protocol";
import { h, set, write } from "../ui/dom";
import { isAwaited } from "./scene";
import { play } from "./sound";

const HURRY_SECONDS = 5;

export function clockView() {
  const node = h("div.clock", { role: "timer", "aria-label": words.clock, hidden: true });
  let timer = 0;

  /** @param view as it arrives, since it counts from then */
  function update(view: View) {
    const { clock } = view;
    clearInterval(timer);
    node.hidden = !clock;
    if (!clock) return;
    const deadline = performance.now() + clock.seconds_left * 1000;
    const tick = () => {
      const left = Math.max(0, (deadline - performance.now()) / 1000);
      const hurry = left <= HURRY_SECONDS;
      if (hurry && isAwaited(view) && !node.classList.contains("hurry")) play("hurry");
      node.classList.toggle("hurry", hurry);
      set(node, { "--left": left / clock.seconds });
      write(node, String(Math.ceil(left)));
    };
    tick();
    timer = window.setInterval(tick, 200);
  }

  return { node, update };
}
