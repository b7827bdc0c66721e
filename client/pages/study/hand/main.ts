/** /hand: what to do with these five cards against that up card. */

import words from "#words/hand";
import type { House, WeighedHand } from "../../../platform/protocol";
import { load } from "../../../study/asking";
import { openTool } from "../../../study/frame";
import { askAsTyped, stakeFields, textField } from "../../../study/question";
import { fill, h } from "../../../ui/dom";
import { answer } from "./answer";
import { picker } from "./picker";

const body = openTool("hand", words);
const house = await load<House>(body, "/api/house");

const input = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
const showTyped = () => chosen.showTyped(input("cards").value, input("up").value);

const chosen = picker((fields, full) => {
  for (const [name, text] of Object.entries(fields)) input(name).value = text;
  // An answer lays out example suits for ranks alone, and those must not pass for chosen cards.
  if (fields.cards === undefined) showTyped();
  tapping = !full;
  changed();
});
let tapping = false;

const typing = h(
  "div.typing",
  {
    oninput: () => {
      tapping = false;
      showTyped();
    },
  },
  textField("cards", words.cards, { placeholder: "As Kd Jh 8c 3s" }),
  textField("up", words.up, { placeholder: "3d" }),
  chosen.clear,
);
const form = h("form.stack", chosen.felt, typing);
const place = h("div.answer.stack", { "aria-live": "polite" });
const changed = askAsTyped(form, place, {
  path: "/api/hand",
  rules: house.rules,
  lacking: ({ cards, up }) => (tapping || !cards || !up) && h("p.notice", words.needs),
  show(hand: WeighedHand) {
    chosen.show([...hand.cards, hand.up]);
    return answer(hand);
  },
});
form.append(
  chosen.deck,
  h(
    "details",
    { open: /[?&](ante|coin|bonus|meter)=[^&]/.test(location.search) },
    h("summary", words.stakes),
    h("div.fields", stakeFields(house)),
  ),
);
showTyped();
fill(body, h("div.asking", form, place));
