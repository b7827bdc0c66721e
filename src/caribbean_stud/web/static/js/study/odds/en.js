export const en = {
  title: "Explore the odds",
  lede: "Change any rule and see what it does. Nothing is simulated: every possible deal is counted.",

  yourRules: "Your rules",
  useStandard: "Reset to standard",
  useHouse: "Use this house’s",
  columns: ["Hand", "Pays to 1", "Jackpot prize"],
  payOf: (hand = "") => `${hand} pays`,
  prizeOf: (hand = "") => `${hand} jackpot prize`,
  noCap: "No cap",
  more: "More house rules",
  fields: {
    meter: ["Jackpot meter ($)", "The amount on the sign"],
    "limits.max_payout": ["Cap ($)", "The most a call can win"],
    ante: ["Your ante ($)", "A cap costs big antes more"],
    "jackpot.stake": ["Jackpot coin ($)", "The price of the side bet"],
    "jackpot.seed": ["Meter’s seed ($)", "Where it starts and restarts"],
    "jackpot.contribution": ["Contribution", "The part of each coin that goes on the meter"],
    "jackpot.pays_after_fold": ["Pay after a fold", "A folded hand still wins its prize"],
    "jackpot.share_fixed_prizes": ["Share fixed prizes", "Equal hands split a dollar prize"],
    "limits.min_ante": ["Minimum ante ($)", ""],
    "limits.max_ante": ["Maximum ante ($)", ""],
  },
  faults: {
    pay: "A pay is a whole number of up to 15 digits, like 7 or 7 to 1.",
    prize: "A prize is dollars and cents, like 1,000 or 12.50, or a share of the meter up to 100%.",
    money:
      "Write dollars like 10,000 or 12.50: commas only between thousands, two decimals at most, from 0 to a trillion.",
    positive:
      "Write dollars like 1,000 or 12.50: commas only between thousands, two decimals at most, from 0.01 to a trillion.",
    cap: "Write dollars like 5,000, with commas only between thousands, from 0.01 to a trillion. For no cap, leave it empty.",
    limit: "Write whole dollars, like 5 or 1,000, from 1 to a trillion.",
    share: "Write a percentage from 0% to 100%, with its sign, like 70%.",
    switch: "",
  },
  mend: "Correct the marked settings to see the odds.",
  unplayable:
    "These amounts are too large for a real table. The command “odds” reads such a rules file, but “serve” does not.",

  save: "Save rules file",
  saved: {
    serve: "To deal by these rules, run",
    odds: "No table can deal by these rules. To print their odds, run",
  },
  notSaved: "Nothing was saved, because these settings have no odds yet.",
  copy: "Copy link",
  copied: "Link copied. It opens these same settings.",
  copyByHand: "This address opens the same settings",

  houseEdge: "House edge",
  standardGame: "Standard game",
  better: "Better for the player.",
  worse: "Worse for the player.",
  losing: (amount = "", ante = "") =>
    `Playing perfectly, you lose ${amount} on average in 100 hands at a ${ante} ante.`,
  winning: (amount = "", ante = "") =>
    `Playing perfectly, you win ${amount} on average in 100 hands at a ${ante} ante.`,

  sections: {
    jackpot: "The jackpot bet",
    strategies: "House edge by strategy",
    outcomes: "Every outcome",
  },
  yours: "Yours",
  standard: "Standard",
  measure: "Measure",
  strategy: "Strategy",
  oneIn: (count = "") => `1 in ${count}`,

  jackpot: {
    chart: "Return against the meter",
    now: (returned = "") => `Now ${returned}`,
    evenAt: (meter = "") => `Break-even ${meter}`,
    returns: (meter = "") => `Return at ${meter}`,
    returnsHint: "What a lone player’s coin wins back",
    breakEven: "Break-even meter",
    breakEvenHint: "Above it, the bet favours you",
    anyPrize: "Chance of a prize",
    never: "Never",
    always: "Any meter",
  },
  strategies: {
    optimal: { name: "Perfect play", calls: "Calls whenever that beats folding" },
    "three-rules": { name: "Three rules", calls: "Any pair; ace-king by the card’s three rules" },
    akj83: { name: "A-K-J-8-3", calls: "Calls with that hand or better" },
    "matching-rank": {
      name: "Match the up card",
      calls: "Any pair; ace-king holding the up card’s rank",
    },
    pair: { name: "Pair or better", calls: "Folds every ace-king" },
    "ace-king": { name: "Ace-king or better", calls: "Plays as the dealer does" },
    always: { name: "Always call", calls: "Never folds" },
  },
  outcomes: {
    lede: (deals = "") =>
      `All ${deals} deals, played perfectly. Net and return are in antes. The standard game’s figure is under yours.`,
    columns: ["Outcome", "Net", "Deals", "Chance", "Return"],
    names: {
      win: "Win",
      no_qualify: "Dealer does not qualify",
      push: "Push",
      fold: "Fold",
      lose: "Dealer wins",
    },
    risk: "Element of risk",
    riskHint: "Average loss over all that is bet",
    deviation: "Standard deviation",
    deviationHint: "Of one hand, in antes",
    callRate: "Hands called",
    exact: "The house edge under your rules, exactly:",
  },
};
