/** /hand: what to do with these five cards against that up card. */

import { fill, h } from "../../dom.js";
import { useCurrency } from "../../format.js";
import { load } from "../asking.js";
import { openTool } from "../frame.js";
import { askAsTyped, stakeFields, textField } from "../question.js";
import { answer } from "./answer.js";
import { picker } from "./picker.js";
import { words } from "./words.js";

const body = openTool("hand", words);
/** @type {import("../../protocol.js").House} */
const house = await load(body, "/api/house");
useCurrency(house.rules.currency);

const chosen = picker((cards, up) => {
  const { elements } = form;
  for (const [name, text] of Object.entries({ cards: cards.join(" "), up })) {
    /** @type {HTMLInputElement} */ (elements.namedItem(name)).value = text;
  }
  tapping = cards.length < 5 || !up;
  changed();
});
let tapping = false;

const typing = h(
  "div",
  {
    class: "typing",
    oninput: () => {
      tapping = false;
      chosen.show([]);
    },
  },
  textField("cards", words.cards, { placeholder: "As Kd Jh 8c 3s" }),
  textField("up", words.up, { placeholder: "3d" }),
  chosen.clear,
);
const form = h("form", { class: "stack" }, chosen.felt, typing);
const place = h("div", { class: "answer stack", "aria-live": "polite" });
const changed = askAsTyped(form, place, {
  path: "/api/hand",
  rules: house.rules,
  lacking: ({ cards, up }) =>
    (tapping || !cards || !up) && h("p", { class: "notice" }, words.needs),
  /** @param {import("../../protocol.js").WeighedHand} hand */
  show(hand) {
    chosen.show([...hand.cards, hand.up]);
    return answer(hand);
  },
});
form.append(
  chosen.deck,
  h(
    "details",
    { open: /[?&](ante|coin|bonus|meter)=[^&]/.test(location.search) },
    h("summary", {}, words.stakes),
    h("div", { class: "fields" }, stakeFields(house)),
  ),
);
fill(body, h("div", { class: "asking" }, form, place));
