/** @type {typeof import("./en.js").en} */
export const ko = {
  game: "캐리비안 스터드",
  nav: { label: "페이지", play: "게임", rules: "규칙", learn: "연습", odds: "확률" },
  otherLanguage: { code: "en", name: "English" },
  close: "닫기",
  retry: "다시 시도",
  playMoney: "게임 머니 전용입니다. 실제 돈으로 사거나 바꿀 수 없습니다.",

  categories: {
    high_card: "노 페어",
    pair: "원 페어",
    two_pair: "투 페어",
    three_of_a_kind: "트리플",
    straight: "스트레이트",
    flush: "플러시",
    full_house: "풀 하우스",
    four_of_a_kind: "포카드",
    straight_flush: "스트레이트 플러시",
    royal_flush: "로열 플러시",
  },
  outcomes: { win: "승리", lose: "패배", push: "푸시", no_qualify: "앤티 승리", fold: "폴드" },
  toOne: (odds) => `${odds}배`,

  faceDown: "뒤집힌 카드",
  suits: { s: "스페이드", h: "하트", d: "다이아몬드", c: "클로버" },
  ranks: { A: "에이스", K: "킹", Q: "퀸", J: "잭", T: "10" },
  card: (rank, suit) => `${suit} ${rank}`,

  refusals: {
    offline: "서버에 연결할 수 없습니다. 인터넷 연결을 확인해 주세요.",
    unknown: "처리하지 못했습니다. 바뀐 것은 없으니 다시 시도해 주세요.",
  },
};
