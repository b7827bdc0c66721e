import type en from "../en/sheet";

export default {
  name: "파 시트",
  print: "인쇄",
  save: "CSV로 저장",
  change: "이용량 바꾸기",
  traffic: {
    players: { label: "플레이어 수", wanted: "플레이어는 1명에서 7명까지입니다." },
    rounds: { label: "시간당 판 수", wanted: "시간당 판 수는 1에서 1,000까지의 정수입니다." },
    hours: { label: "하루 운영 시간", wanted: "운영 시간은 0보다 크고 24 이하여야 합니다." },
    coins: { label: "코인 거는 비율(%)", wanted: "비율은 0%보다 크고 100% 이하여야 합니다." },
  },
} satisfies typeof en;
