import type en from "../en/differences";

export default {
  swap: (fee) => (fee ? `카드 1장 교체(앤티의 ${fee}배)` : "카드 1장 무료 교체"),
  bonus: (limits) => `5+1 보너스 ${limits}`,
  bonusPays: (lines) => `5+1 배당: ${lines}`,
  noJackpot: "잭팟 없음",
  currency: (name) => `통화: ${name}`,
  pays: (lines) => `콜 배당: ${lines}`,
  cap: (most) => `콜 배당 상한 ${most}`,
  limits: (limits) => `앤티 ${limits}`,
  step: (step) => `앤티는 ${step} 단위`,
  chips: (chips) => `시작 칩 ${chips}`,
  prizes: (lines) => `잭팟 상금: ${lines}`,
  none: "없음",
  afterFold: "폴드해도 잭팟 상금 지급",
  shared: "족보가 같으면 고정 상금을 나눔",
  coin: (coin) => `잭팟 코인 ${coin}`,
  meter: (seed, share) => `전광판은 ${seed}에서 시작해 코인의 ${share}씩 적립`,
} satisfies typeof en;
