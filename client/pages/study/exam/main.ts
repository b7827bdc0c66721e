/** /exam: whole rounds for a dealer. The address holds the exam, and the browser the answers. */

import words from "#words/exam";
import type { Exam, House } from "../../../platform/protocol";
import { load } from "../../../study/asking";
import { keepCurrent } from "../../../study/current";
import { openTool } from "../../../study/frame";
import { keepInAddress, linked } from "../../../study/subject";
import { fill } from "../../../ui/dom";
import { setup } from "./setup";
import { sit } from "./sit";
import { readTerms } from "./terms";

const body = openTool("exam", words);
const terms = readTerms(linked);

if (terms) {
  const { seed, rounds, practise } = terms;
  if (practise) keepInAddress({ practise, seed: String(seed) });
  const skill = encodeURIComponent(practise ?? "");
  const exam = await load<Exam>(body, `/api/exam?seed=${seed}&rounds=${rounds}&skill=${skill}`);
  sit(body, exam, terms);
  keepCurrent(exam.rules);
} else {
  const { rules } = await load<House>(body, "/api/house");
  fill(body, setup(rules));
  keepCurrent(rules);
}
