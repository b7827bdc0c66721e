import { choose } from "../language.js";

const en = {
  title: "Caribbean Stud Poker",
  lede: "Seven seats, one dealer and one decision. Open a table, send your friends the link, and play on any phone.",
  play: "Play now",
  resume: "Back to your table",
  finish: "Finish your hand",
  another: "New table",
  tournament: "Tournament",
  tables: {
    loading: "Loading…",
    houseRules: "The rules that whoever runs this server has set.",
    ante: (limits = "") => `Ante ${limits}`,
    edge: "House edge",
    preparing: "(the server is warming up)",
    counting: (done = "") => `(counting, ${done})`,
    about:
      "The house edge is the part of each ante that perfect play loses on average. Each kind of table has its own chips.",
    own: "Make your own rules",
  },
  wallets: {
    title: "Your chips",
    apart: "Chips stay with the kind of table where they were won.",
    house: "This server’s own tables",
    preset: (name = "") => `Every “${name}” table`,
  },
  noSignUp: "No sign-up. Your chips are on the house.",
  /** @type {(name: string, chips: string) => string} */
  welcome: (name, chips) => `Welcome back, ${name}. You have ${chips}.`,
  /** @type {(chips: string) => string} */
  staked: (chips) => `Another ${chips} is bet on a hand that is not over.`,
  more: {
    rules: [
      "The game in a minute",
      "Ante, look at five cards, then call or fold. See what each hand pays.",
    ],
    study: [
      "Study the game",
      "Ask about any hand, learn perfect play, plan a trip’s budget, or practise dealing.",
    ],
    odds: [
      "Explore the odds",
      "Change the pay table or any house rule, and watch the exact house edge follow.",
    ],
  },
};

/** @type {typeof en} */
const ko = {
  title: "캐리비안 스터드 포커",
  lede: "일곱 자리와 딜러 한 명, 그리고 단 한 번의 결정. 테이블을 열고 친구에게 링크만 보내면 휴대폰으로 함께 즐길 수 있습니다.",
  play: "바로 시작",
  resume: "내 테이블로 돌아가기",
  finish: "하던 판 마저 하기",
  another: "새 테이블",
  tournament: "토너먼트",
  tables: {
    loading: "불러오는 중…",
    houseRules: "이 서버의 운영자가 정한 규칙입니다.",
    ante: (limits) => `앤티 ${limits}`,
    edge: "하우스 엣지",
    preparing: "(서버 준비 중)",
    counting: (done) => `(계산 중 ${done})`,
    about:
      "하우스 엣지는 최적 전략일 때 앤티에서 평균적으로 잃는 비율입니다. 칩은 테이블 종류마다 따로입니다.",
    own: "규칙 직접 만들기",
  },
  wallets: {
    title: "내 칩",
    apart: "칩은 그 칩을 딴 종류의 테이블에서만 쓸 수 있습니다.",
    house: "이 서버의 기본 테이블",
    preset: (name) => `모든 ‘${name}’ 테이블`,
  },
  noSignUp: "가입은 필요 없고, 칩은 무료로 드립니다.",
  welcome: (name, chips) => `${name} 님, 다시 오셨네요. 보유 칩은 ${chips}입니다.`,
  staked: (chips) => `그 밖에 아직 끝나지 않은 판에 건 칩이 ${chips} 있습니다.`,
  more: {
    rules: [
      "1분이면 아는 규칙",
      "앤티를 걸고 카드 다섯 장을 본 뒤 콜하거나 폴드합니다. 족보별 배당도 확인하세요.",
    ],
    study: [
      "게임 공부하기",
      "어떤 패든 물어보고, 최적의 플레이를 익히고, 예산을 세우고, 딜러 연습도 해 보세요.",
    ],
    odds: ["확률 살펴보기", "배당표와 규칙을 바꾸면 정확한 하우스 엣지가 바로 계산됩니다."],
  },
};

export const words = choose({ en, ko });
