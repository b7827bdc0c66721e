import type en from "../en/tournament";

export default {
  name: "토너먼트",
  hands: (count) => `${count}판`,
  hand: (hand, of) => `${of}판 중 ${hand}번째`,
  lastHand: "마지막 판!",
  place: (place) => `${place}위`,
  placeOf: (place, of) => `${of}명 중 ${place}위`,
  table: (number) => `${number}번 테이블`,
  behind: (chips) => `선두와 ${chips} 차`,
  ahead: (chips) => `${chips} 앞섬`,
  level: "동점",
  leads: (name) => `선두 ${name}`,
  out: "탈락",
  removed: "퇴장",
  setup: {
    about: "모두 같은 칩으로 시작해, 마지막에 칩이 가장 많은 사람이 우승합니다.",
    table: "테이블",
    length: "판 수",
    choice: (count, minutes) => `${count}판, 약 ${minutes}분`,
    open: "친구 초대하기",
  },
  lobby: {
    terms: (chips, count) =>
      `시작 칩은 모두 ${chips}. ${count}판 뒤에 가장 많은 사람이 우승합니다.`,
    seats: (taken) => `참가자 · ${taken}/7`,
    start: (players = 0) => (players > 1 ? `${players}명으로 시작` : "혼자 시작"),
    waiting: "방장이 시작하기를 기다립니다. 5분 뒤에는 누구나 시작할 수 있습니다.",
    join: "참가하기",
  },
} satisfies typeof en;
