/** The words of a tournament and of the shared screen. */

import { choose } from "../language.js";

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"];
const hands = (count = 0) => `${count} ${count === 1 ? "hand" : "hands"}`;

const en = {
  name: "Tournament",
  hands,
  hand: (hand = 0, of = 0) => `Hand ${hand} of ${of}`,
  lastHand: "Last hand!",
  place: (place = 0) => ORDINALS[place - 1] ?? "",
  behind: (chips = "") => `${chips} behind`,
  ahead: (chips = "") => `${chips} ahead`,
  level: "level",
  leads: (name = "") => `${name} leads`,
  out: "Out",
  setup: {
    about: "Everyone starts with the same chips, and whoever ends with the most wins.",
    table: "Table",
    length: "Length",
    choice: (count = 0, minutes = 0) => `${hands(count)}, about ${minutes} min`,
    open: "Invite friends",
  },
  lobby: {
    terms: (chips = "", count = 0) =>
      `Everyone starts with ${chips}. Most chips after ${hands(count)} wins.`,
    seats: (taken = 0) => `Players · ${taken} of 7`,
    start: (players = 0) => (players > 1 ? `Start with ${players} players` : "Start alone"),
    waiting: "Waiting for the host to start…",
    join: "Join",
  },
  end: {
    wins: (name = "") => `${name} wins!`,
    shared: "A shared win!",
    over: "Tournament over",
    chart: "Chips, hand by hand",
    rematch: "Rematch",
    change: "Change players",
    waiting: "The host can start a rematch.",
    join: "Join the rematch",
    share: "Share",
    shareTitle: "Share the result",
    link: "This result’s address",
    lasting: "This link keeps the result, and does not lead to the table.",
    picture: "The result as a picture",
    save: "Save the picture",
    hold: "If it does not save, press and hold the picture.",
    play: "Play Caribbean Stud",
  },
  honours: {
    best_hand: "Best hand",
    biggest_win: "Biggest win",
    luckiest: "Luckiest",
    best_decisions: "Best decisions",
    luck: (chips = "") => `${chips} by luck`,
    right: (right = 0, of = 0) => `${right} of ${of} right`,
  },
  tv: {
    scan: "Scan to join",
    result: "Scan for the result",
    empty: "Waiting for players",
    bets: "Place your bets",
    awaited: (names = "") => `Waiting for ${names}`,
    many: (count = 0) => `Waiting for ${count} players`,
    fullScreen: "Full screen",
  },
};

/** @type {typeof en} */
const ko = {
  name: "토너먼트",
  hands: (count) => `${count}판`,
  hand: (hand, of) => `${of}판 중 ${hand}번째`,
  lastHand: "마지막 판!",
  place: (place) => `${place}위`,
  behind: (chips) => `선두와 ${chips} 차`,
  ahead: (chips) => `${chips} 앞섬`,
  level: "동점",
  leads: (name) => `선두 ${name}`,
  out: "탈락",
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
    waiting: "방장이 시작하기를 기다리는 중…",
    join: "참가하기",
  },
  end: {
    wins: (name) => `${name} 우승!`,
    shared: "공동 우승!",
    over: "토너먼트 종료",
    chart: "판마다의 칩",
    rematch: "재대결",
    change: "참가자 바꾸기",
    waiting: "방장이 재대결을 시작할 수 있습니다.",
    join: "재대결 참가",
    share: "공유",
    shareTitle: "결과 공유",
    link: "이 결과의 주소",
    lasting: "이 링크로 결과를 언제든 볼 수 있고, 테이블로는 이어지지 않습니다.",
    picture: "결과 이미지",
    save: "이미지 저장",
    hold: "저장되지 않으면 이미지를 길게 누르세요.",
    play: "캐리비안 스터드 하러 가기",
  },
  honours: {
    best_hand: "최고의 패",
    biggest_win: "가장 크게 딴 판",
    luckiest: "최고의 행운",
    best_decisions: "최고의 판단",
    luck: (chips) => `운으로 ${chips}`,
    right: (right, of) => `${of}번 중 ${right}번 정답`,
  },
  tv: {
    scan: "찍고 참가하세요",
    result: "찍고 결과 보기",
    empty: "참가자를 기다립니다",
    bets: "베팅해 주세요",
    awaited: (names) => `${names} 님을 기다립니다`,
    many: (count) => `${count}명을 기다립니다`,
    fullScreen: "전체 화면",
  },
};

export const words = choose({ en, ko });
