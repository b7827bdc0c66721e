import type en from "../en/trip";

export default {
  name: "예산 세우기",
  title: "이 예산으로 얼마나 버틸까?",
  lede: "가져갈 돈과 머무를 시간을 적어 보세요.",
  budget: "예산",
  length: "길이",
  unit: "단위",
  units: { hours: "시간", hands: "판" },
  pace: "한 시간은 50판으로 계산합니다. 길이는 90분, 1시간 반처럼 적어도 됩니다.",
  strategy: "플레이 방법",
  more: "플레이 방법과 사이드 베팅",
  notWon: (sign) => `이 테이블의 통화는 ${sign}입니다.`,
  inWon: "원화로 계산하기",
  needs: "예산과 길이를 적어 주세요.",
  exact: "정확한 값",
  simulated: "시뮬레이션",
  costs: (amount) => `예상 비용 ${amount}`,
  gains: (amount) => `예상 이익 ${amount}`,
  ifAll: (hands, ante) => `앤티 ${ante}, ${hands}판을 모두 했을 때의 평균입니다.`,
  bets: { game: "앤티와 콜", jackpot: "잭팟 코인", bonus: "5+1 보너스" },
  houseWins:
    "길게 보면 하우스가 이깁니다. 어떤 앤티나 베팅법으로도 바뀌지 않으니, 잃어도 되는 만큼만 가져가세요.",
  youWin:
    "플레이어에게 유리한 조건이지만, 실제 카지노에서는 오래가지 않습니다. 실제 테이블에서는 길게 보면 하우스가 이깁니다.",
  ending: "어떻게 끝날까",
  broke: "다 잃을 확률",
  ahead: "따고 끝날 확률",
  average: "평균 손익",
  method: (trips) =>
    `방문 ${trips}번을 시뮬레이션했고, ±는 표준오차입니다. 베팅과 콜을 할 돈이 없으면 일찍 끝나며, 평균 손익은 이를 반영합니다.`,
  chart: "방문하는 동안의 예산",
  chartSays: (low, middle, high) =>
    `열 번 중 아홉 번은 ${low}에서 ${high} 사이로 끝나고, 중간값은 ${middle}입니다.`,
  bands: { wide: "열 번 중 아홉 번", narrow: "절반", middle: "중간값" },
  hands: (count) => `${count}판`,
  lasting: "열 번 중 아홉 번 끝까지 버티려면",
  safe: (ante) => `앤티 ${ante} 이하`,
  risk: (chance) => `이 앤티로 다 잃을 확률은 ${chance}입니다.`,
  unsafe: "최소 앤티로도 그보다 자주 다 잃습니다. 예산을 늘리거나 시간을 줄이세요.",
} satisfies typeof en;
