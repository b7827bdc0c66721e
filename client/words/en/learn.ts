export default {
  title: "Learn perfect play",
  lede: "Nearly every hand plays itself. Practise the few that do not.",
  tabs: { drill: "Drill", card: "Strategy card" },
  dealer: "Dealer",
  call: "Call",
  fold: "Fold",
  callFor: (price = "") => `Call ${price}`,
  next: "Next hand",
  dealt: (cards: string[], up: string) =>
    `You hold ${cards.join(", ")}. The dealer shows the ${up}.`,
  prompt: "Fold or call?",
  stakes: (ante = "", call = "") =>
    `Fold and lose your ${ante} ante, or put up ${call} more to see the dealer’s hand.`,

  right: {
    call: (gap = "") => `Right: calling is better by ${gap}`,
    fold: (gap = "") => `Right: folding is better by ${gap}`,
  },
  wrong: {
    call: (gap = "") => `Call this one: folding costs ${gap}`,
    fold: (gap = "") => `Fold this one: calling costs ${gap}`,
  },
  swapPrompt: "Fold, call or swap?",
  swapStakes: (ante = "", fee = "") => `Your ante is ${ante}. Tap a card to swap it for ${fee}.`,
  swapCard: (card = "") => `Swap the ${card}`,
  swaps: "What each swap averages",
  rightSwap: (gap = "") => `Right: that swap is best, by ${gap}`,
  wrongSwap: (card = "", gap = "") => `Swap ${card} here: your play costs ${gap}`,
  wrongToSwap: {
    call: (gap = "") => `Just call: that swap costs ${gap}`,
    fold: (gap = "") => `Just fold: that swap costs ${gap}`,
  },
  swapRules: {
    title: "First: swap a card?",
    corner: "Four cards to…",
    draws: {
      straight_flush: "Straight flush",
      flush: "Flush",
      open_straight: "Open straight",
      inside_straight: "Inside straight",
      nothing: "Nothing: give up your lowest odd card",
    },
    holdings: {
      no_pair: "No pair",
      high_cards: "No pair, four above the up card",
      low_pair: "Pair below the up card",
      high_pair: "Any other pair",
      two_pair_or_trips: "Two pair, or three alike",
    },
    swap: "Swap",
    keep: "Keep",
    otherwise:
      "Give up the fifth card, and keep every other hand. Two ranks complete an open straight, and only one an inside straight.",
    never: "At this fee, no kind of hand is worth swapping as a rule.",
    cost: (edge = "", cost = "", hundred = "") =>
      `With these and the three rules, the house edge is ${edge}. That is ${cost} more than perfect play, or ${hundred} in 100 hands.`,
  },
  averages: { call: "Call averages", fold: "Fold" },
  ifYouCall: "If you call",
  ends: { no_qualify: "dealer doesn’t qualify", win: "win", push: "push", lose: "lose" },

  kinds: {
    first_rule: "A-K matching the up card",
    second_rule: "A-K with Q or J, against A or K",
    third_rule: "A-K-Q, fourth card higher",
    no_match: "A-K with no queen or match",
    no_queen_or_jack: "Low A-K against A or K",
    low_fourth_card: "A-K-Q, fourth card lower",
    small_pair: "Pairs of 2s to 6s",
    ace_queen: "Ace-queen",
    strong: "Pair of 7s or better",
    weak: "Ace-jack or worse",
    flush_draw: "Four to a flush",
    open_straight_draw: "Four to an open straight",
    inside_straight_draw: "Four to an inside straight",
    pair_with_a_draw: "A pair with a draw",
  },
  score: {
    title: "Your progress",
    yours: "House edge against you",
    perfect: "Against perfect play",
    accuracy: "Accuracy",
    answered: (count = 0, kept = 0) =>
      count < kept ? "Right answers" : `Right, of the last ${count}`,
    about: (edge = "") => `≈${edge}`,
    glance: (right = 0, count = 0, edge = "") => [
      `${right} of ${count} right`,
      edge && `House edge ${edge}`,
    ],
    flawless: "No mistakes so far.",
    cost: (cost = "", ante = "") =>
      `Your mistakes would cost about ${cost} in 100 real hands at a ${ante} ante.`,
    unmet: (kinds = 0) =>
      `The house edge is the part of each ante that you lose on average. It is estimated once you have answered every kind of hand: ${kinds} to go.`,
    comingBack: "Review",
    method: (kept = 0) =>
      `Kinds marked “Review” come back more often. The house edge against you is an estimate that weighs each answer by how often such hands come at a real table. This browser keeps your last ${kept} answers for each game.`,
    erase: {
      title: "Start over",
      warning: "This erases your answers for this game. Your chips are not affected.",
      yes: "Erase my answers",
      no: "Keep them",
    },
  },

  card: {
    title: "Strategy card",
    print: "Print",
    everyPair: ["A pair or better", "Call"],
    somePairs: (lowest = "") => [
      [`A pair of ${lowest}s or better`, "Call"],
      ["A lower pair", "Ask the coach"],
    ],
    basics: [
      ["Less than ace-king", "Fold"],
      ["Ace-king", "As the chart says"],
    ],
    onlyAtAnte: (ante = "") =>
      `This house caps what a call wins, so the card is exact only at a ${ante} ante.`,
    onlyWithoutCoin: "With the coin in, a jackpot prize can turn a fold on this card into a call.",
    rules: [
      "The dealer’s up card is 2 to queen, and you hold a card of that rank.",
      "The up card is an ace or a king, and you hold a queen or a jack.",
      "You hold a queen, and your fourth-highest card is higher than the up card.",
    ],
    threeRules: "The three rules, a shortcut: call with ace-king when…",
    against: "against",
    chart: "Every ace-king hand, exactly",
    reading: "Find the row of your other three cards, then the column of the dealer’s up card.",
    bySuit: "Call with this many of the up card’s suit, or more",
    byCards: "The same, but see the notes",
    alsoCall: "* Also call when your cards of the up card’s suit are exactly one of these sets:",
    cell: (hand = "", up = "") => `${hand} against ${up}:`,
    exception: "The three rules are wrong here",
    callWith: (count = 0, fewer = "") =>
      `Call with ${count} or more of the up card’s suit${fewer && `, or with exactly: ${fewer}`}`,
    edges: (rules = "", best = "", ante = "") =>
      `House edge: ${rules} with the three rules, ${best} with perfect play. Computed from this house’s rules at a ${ante} ante.`,
    thenDecide: "Then: call or fold? The chart is exact for a hand that you keep.",
    noBonus: " The 5+1 bonus changes no decision.",
    noCoin: " The jackpot is left out.",
  },
};
