export default {
  name: "A trip",
  title: "How far will a budget go?",
  lede: "Say what you bring and how long you stay.",
  budget: "Budget",
  length: "Length",
  unit: "Counted in",
  units: { hours: "Hours", hands: "Hands" },
  pace: "An hour is taken as 50 hands.",
  strategy: "Way of playing",
  needs: "Give a budget and a length.",
  exact: "Exact",
  simulated: "Simulated",
  costs: (amount = "") => `Expect it to cost ${amount}`,
  gains: (amount = "") => `Expect to win ${amount}`,
  ifAll: (hands = "", ante = "") =>
    `That is the average if you play all ${hands} hands at an ante of ${ante}.`,
  bets: { game: "Ante and call", jackpot: "Jackpot coin", bonus: "5+1 bonus" },
  houseWins:
    "The house wins in the long run. No ante or betting system changes that, so bring only what you can afford to lose.",
  youWin:
    "These terms favour the player, which a real casino would not offer for long. At a real table, the house wins in the long run.",
  ending: "How it may end",
  broke: "Go broke",
  ahead: "End ahead",
  average: "Average result",
  method: (trips = "") =>
    `From ${trips} simulated visits; ± is one standard error. A visit ends early when you cannot cover a bet and its call, and the average allows for that.`,
  chart: "Your budget over the visit",
  chartSays: (low = "", middle = "", high = "") =>
    `Nine visits in ten end between ${low} and ${high}, and the middle one at ${middle}.`,
  bands: { wide: "9 visits in 10", narrow: "Half of visits", middle: "The middle visit" },
  hands: (count = "") => `${count} hands`,
  lasting: "To last nine visits in ten",
  safe: (ante = "") => `Ante ${ante} at most`,
  risk: (chance = "") => `At that ante you go broke in ${chance} of visits.`,
  unsafe: "Even the smallest ante goes broke more often than that. Bring more, or stay less long.",
};
