import type en from "../en/home";

export default {
  currency: { label: "통화", likely: "KRW" },
  title: "캐리비안 스터드 포커",
  lede: ["카드 다섯 장,", "결정은 한 번,", "자리는 일곱."],
  anywhere: "어디서나.",
  play: "바로 시작",
  resume: "내 테이블로 돌아가기",
  finish: "하던 판 마저 하기",
  code: {
    label: "참가 코드가 있나요?",
    join: "입장",
    lasting: "칩을 되찾을 때 쓰는 복구 코드 같습니다. 참가 코드는 7자리입니다.",
    use: "복구 코드로 돌아오기",
  },
  friends: {
    alone: "테이블 고르기",
    title: "친구와 함께하기",
    rules: "규칙",
    table: "테이블 열고 초대하기",
    inCurrency: "기본 게임입니다. 칩은 이 테이블에서만 씁니다.",
    loading: "불러오는 중…",
    houseRules: "운영자가 정한 규칙입니다.",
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
    house: "기본 테이블",
    preset: (name) => `모든 ‘${name}’ 테이블`,
  },
  noSignUp: "가입은 필요 없고, 칩은 무료로 드립니다.",
  welcome: (name, chips) => `${name} 님, 다시 오셨네요. 보유 칩은 ${chips}입니다.`,
  staked: (chips) => `그 밖에 아직 끝나지 않은 판에 건 칩이 ${chips} 있습니다.`,
  more: {
    pocket: [
      "들고 다니기",
      "포켓 에디션은 네트워크 없이도 휴대폰에서 게임하고 연습할 수 있습니다.",
    ],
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
} satisfies typeof en;
