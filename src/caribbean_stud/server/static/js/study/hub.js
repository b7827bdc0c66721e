/** /study: the way to each of the tools, for the same rules. */

import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { choose } from "../language.js";
import { t } from "../words.js";
import { openTool } from "./frame.js";

const TOOLS = /** @type {const} */ ([
  ["hand", "cards"],
  ["learn", "coach"],
  ["trip", "clock"],
  ["deal", "check"],
  ["odds", "chart"],
  ["sheet", "book"],
]);

/** Each tool has whom it is for, its name and a line. */
const en = {
  title: "Study the game",
  lede: "Every answer here is worked out from the rules of the table.",
  hand: ["For players", "One hand", "Call or fold? See what each choice is worth, and why."],
  learn: [
    "For players",
    "Learn perfect play",
    "Drill the close decisions, and print a strategy card.",
  ],
  trip: [
    "Before a casino trip",
    "Plan a budget",
    "What a visit costs, and the ante that lasts it.",
  ],
  deal: [
    "For trainee dealers",
    "Dealer’s drill",
    "Read a showdown and pay each seat, against the clock.",
  ],
  odds: ["For analysts", "Explore the odds", "Change any rule, and the exact house edge follows."],
  sheet: [
    "For analysts",
    "Par sheet",
    "Every outcome, the return and its spread, to print or as CSV.",
  ],
};
const words = choose({
  en,
  ko: {
    title: "게임 공부하기",
    lede: "여기의 모든 답은 테이블의 규칙으로부터 계산합니다.",
    hand: ["플레이어", "패 하나 물어보기", "콜일까 폴드일까? 선택마다의 가치와 이유를 봅니다."],
    learn: ["플레이어", "최적의 플레이 연습", "헷갈리는 패만 골라 풀고, 전략표를 인쇄합니다."],
    trip: [
      "카지노에 가기 전에",
      "예산 세우기",
      "한 번 방문의 비용과, 끝까지 버틸 앤티를 구합니다.",
    ],
    deal: ["딜러 연수생", "딜러 연습", "패를 읽고 자리마다 정산합니다. 속도도 잽니다."],
    odds: ["분석가", "확률 살펴보기", "규칙을 바꾸면 정확한 하우스 엣지가 따라 바뀝니다."],
    sheet: ["분석가", "파 시트", "모든 결과와 환수율, 변동성을 인쇄하거나 CSV로 받습니다."],
  },
});

fill(
  openTool("hub", { ...words, name: t.nav.study }),
  h(
    "div",
    { class: "tools-list" },
    TOOLS.map(([tool, picture]) => {
      const [whom, name, line] = words[tool];
      return h(
        "a",
        { class: "panel", href: `/${tool}${location.search}` },
        icon(picture),
        h("span", { class: "eyebrow" }, whom),
        h("h2", {}, name),
        h("p", { class: "muted small" }, line),
      );
    }),
  ),
);
