import type en from "../en/study";

export default {
  waiting: "잠시만 기다려 주세요…",
  quotesServer: false,
  badMoney: (like, cents) =>
    `금액은 ${like}처럼 적어 주세요. 쉼표는 천 단위에만 쓰고, ${cents ? "소수는 둘째 자리까지 씁니다" : "소수는 쓰지 않습니다"}.`,
  link: {
    copy: "링크 복사",
    share: "공유",
    copied: "링크를 복사했습니다. 지금 설정 그대로 열립니다.",
    byHand: "이 주소를 열면 지금 설정이 그대로 나옵니다",
  },
  fields: { ante: "앤티", coin: "잭팟 코인", meter: "잭팟 전광판", none: "없음" },
  tables: { yours: "내 테이블", own: "내 규칙", others: "다른 테이블" },
} satisfies typeof en;
