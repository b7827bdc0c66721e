/** The choice of how many hands a tournament has. */

import words from "#words/tournament";
import { h } from "../ui/dom";

const [HANDS, USUAL_HANDS] = [[5, 10, 20, 30, 50, 100, 200], 20];
const MINUTES_A_HAND = 0.6;

export const lengthChoice = () =>
  h(
    "select",
    HANDS.map((value) =>
      h(
        "option",
        { value, selected: value === USUAL_HANDS },
        words.setup.choice(value, value * MINUTES_A_HAND),
      ),
    ),
  );
