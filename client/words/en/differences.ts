export default {
  swap: (fee = 0) =>
    `Swap a card ${fee === 0 ? "for free" : fee === 1 ? "for one ante" : `for ${fee} antes`}`,
  bonus: (limits = "") => `5+1 bonus, ${limits}`,
  bonusPays: (lines = "") => `5+1 pays: ${lines}`,
  noJackpot: "No jackpot",
  currency: (name = "") => `Played in ${name}`,
  pays: (lines = "") => `Call pays: ${lines}`,
  cap: (most = "") => `A call wins at most ${most}`,
  limits: (limits = "") => `Ante ${limits}`,
  step: (step = "") => `Antes in steps of ${step}`,
  chips: (chips = "") => `${chips} to start`,
  prizes: (lines = "") => `Jackpot prizes: ${lines}`,
  none: "none",
  afterFold: "Jackpot prizes are paid after a fold too",
  shared: "Equal hands split a fixed prize",
  coin: (coin = "") => `The jackpot coin is ${coin}`,
  meter: (seed = "", share = "") => `The meter starts at ${seed} and gains ${share} of each coin`,
};
