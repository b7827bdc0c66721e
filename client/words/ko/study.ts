import type en from "../en/study";

export default {
  waiting: "잠시만 기다려 주세요…",
  quotesServer: false,
  fields: { ante: "앤티", coin: "잭팟 코인", meter: "잭팟 전광판", none: "없음" },
  tables: { yours: "내 테이블", own: "내 규칙", others: "다른 테이블" },
  sheet: { name: "파 시트", print: "인쇄", save: "CSV로 저장" },
} satisfies typeof en;
