import type english from "../en/screen";

export default {
  scan: "찍고 참가하세요",
  result: "찍고 결과 보기",
  empty: "참가자를 기다립니다",
  bets: "베팅해 주세요",
  awaited: (names) => `${names} 님을 기다립니다`,
  many: (count) => `${count}명을 기다립니다`,
  fullScreen: "전체 화면",
} satisfies typeof english;
