import { REMEMBERED } from "./progress.js";

/** @type {typeof import("./en.js").en} */
export const ko = {
  title: "최적 전략 익히기",
  lede: "대부분의 패는 고민할 것이 없습니다. 헷갈리는 패만 골라 연습하세요.",
  tabs: { drill: "연습 문제", card: "전략표" },
  dealer: "딜러",
  call: "콜",
  fold: "폴드",
  callFor: (price) => `콜 ${price}`,
  next: "다음 패",
  dealt: (cards, up) => `내 패: ${cards.join(", ")}. 딜러의 오픈 카드: ${up}.`,
  prompt: "폴드할까요, 콜할까요?",
  stakes: (ante, call) => `폴드하면 앤티 ${ante}만 잃고, 콜하면 ${call} 더 걸고 딜러와 승부합니다.`,

  right: {
    call: (gap) => `정답! 콜이 ${gap} 유리합니다`,
    fold: (gap) => `정답! 폴드가 ${gap} 유리합니다`,
  },
  wrong: {
    call: (gap) => `콜할 패입니다. 폴드는 ${gap} 손해`,
    fold: (gap) => `폴드할 패입니다. 콜은 ${gap} 손해`,
  },
  underACent: "1¢ 미만",
  averages: { call: "콜 기댓값", fold: "폴드" },
  ifYouCall: "콜하면",
  ends: { no_qualify: "노 퀄리파이", win: "승", push: "푸시", lose: "패" },

  kinds: {
    first_rule: "오픈 카드와 숫자가 겹치는 A-K",
    second_rule: "A·K 상대, Q나 J가 있는 A-K",
    third_rule: "넷째 카드가 더 높은 A-K-Q",
    no_match: "Q도, 겹치는 숫자도 없는 A-K",
    no_queen_or_jack: "A·K 상대, Q도 J도 없는 A-K",
    low_fourth_card: "넷째 카드가 더 낮은 A-K-Q",
    small_pair: "2~6 페어",
    ace_queen: "에이스-퀸",
    strong: "7 페어 이상",
    weak: "에이스-잭 이하",
  },
  score: {
    title: "내 성적",
    yours: "내 하우스 엣지",
    perfect: "최적 전략일 때",
    accuracy: "정답률",
    answered: (count = 0) => (count < REMEMBERED ? "맞힌 문제" : `최근 ${count}문제 중 정답`),
    empty:
      "하우스 엣지는 한 판에 평균적으로 잃는 돈을 앤티에 견준 비율입니다. 문제를 풀면 내 수치가 나옵니다.",
    glance: (right, count, edge) => [`정답 ${right}/${count}`, `내 엣지 ${edge}`],
    flawless: "아직 실수가 없습니다.",
    cost: (cost, ante) => `앤티 ${ante}로 실제 100판을 하면 실수 때문에 약 ${cost} 더 잃습니다.`,
    unmet: "아직 나오지 않은 유형은 모두 맞힌 것으로 칩니다.",
    comingBack: "복습",
    method: `‘복습’ 표시가 붙은 유형은 더 자주 나옵니다. 내 하우스 엣지는 각 유형이 실제 테이블에서 나오는 빈도에 맞춘 추정치입니다. 최근 ${REMEMBERED}문제가 이 브라우저에 저장됩니다.`,
    reset: "처음부터 다시",
    resetWarning: "지금까지 푼 기록을 모두 지웁니다. 칩은 그대로입니다.",
    erase: "기록 지우기",
  },

  card: {
    title: "전략표",
    print: "인쇄",
    everyPair: ["원 페어 이상", "콜"],
    somePairs: (lowest) => [
      [`${lowest} 페어 이상`, "콜"],
      ["더 낮은 페어", "코치에게 확인"],
    ],
    basics: [
      ["에이스-킹보다 낮은 패", "폴드"],
      ["에이스-킹", "아래 표대로"],
    ],
    onlyAtAnte: (ante) => `콜 배당에 상한이 있어, 이 전략표는 앤티가 ${ante}일 때만 정확합니다.`,
    onlyWithoutCoin: "코인을 넣었다면 잭팟 상금 때문에 폴드할 패가 콜로 바뀔 수 있습니다.",
    rules: [
      "딜러의 오픈 카드가 2~Q이고, 내게 같은 숫자의 카드가 있다.",
      "오픈 카드가 A나 K이고, 내게 Q나 J가 있다.",
      "내게 Q가 있고, 네 번째로 높은 내 카드가 오픈 카드보다 높다.",
    ],
    threeRules: "간단한 세 가지 규칙: 에이스-킹으로 콜하는 경우",
    against: "vs",
    chart: "모든 에이스-킹 패의 정답",
    reading: "왼쪽에서 A와 K를 뺀 나머지 세 장을, 위쪽에서 딜러의 오픈 카드를 찾으세요.",
    bySuit: "오픈 카드와 같은 무늬가 적힌 장수 이상일 때만 콜",
    byCards: "표 아래에 예외 있음",
    alsoCall: "* 오픈 카드와 무늬가 같은 내 카드가 정확히 다음 조합 중 하나일 때도 콜합니다.",
    cell: (hand, up) => `${hand} vs ${up}:`,
    exception: "세 가지 규칙의 예외",
    callWith: (count, fewer = "") =>
      `오픈 카드와 같은 무늬가 ${count}장 이상이면 콜${fewer && `. 다음 조합일 때도 콜: ${fewer}`}`,
    edges: (rules, best, ante) =>
      `하우스 엣지: 세 가지 규칙 ${rules}, 최적 전략 ${best}. 이 서버의 규칙과 앤티 ${ante} 기준입니다.`,
    noCoin: " 잭팟은 제외했습니다.",
  },
};
