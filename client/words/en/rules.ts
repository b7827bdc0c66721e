const entry = (title: string, says: string) => ({ title, says });

export default {
  title: "How to play",
  lede: "You get five cards, see one of the dealer’s, and make one decision: fold or call. Up to seven people share a table, and each plays only against the dealer.",
  chapters: {
    round: "A round in four steps",
    swap: "You may swap one card",
    bonus: "The 5+1 bonus",
    qualifying: "The dealer needs ace-king",
    results: "Four ways a call can end",
    hands: "Hands and what they pay",
    jackpot: "The progressive jackpot",
    house: "House rules",
  },
  dealer: "Dealer",
  you: "You",
  call: "Call",
  total: "In all",
  returned: "Returned",
  spots: { ante: "Ante", bet: "Bet", slot: "Drop slot" },

  steps: {
    ante: (least = "", most = "", stake = "") =>
      entry(
        "Place your ante",
        `The ante is your opening bet, from ${least} to ${most}.${stake && ` Drop ${stake} in the slot too if you want a shot at the jackpot.`}`,
      ),
    deal: (swap = false) =>
      entry(
        "Look at your cards",
        `Everyone gets five cards, and ${swap ? "may swap one" : "there is no drawing"}. The dealer’s last card lies face up.`,
      ),
    decide: (ante = "", call = "") =>
      entry(
        "Fold or call",
        `Fold and you lose the ante. To stay in, call with exactly twice the ante: ${call} on a ${ante} ante.`,
      ),
    open: entry(
      "The dealer opens",
      "Folded hands are taken away. The dealer turns over, and settles with each player who called.",
    ),
  },

  qualifying:
    "Hands are compared only if the dealer qualifies, by holding an ace and a king or anything better, such as a pair. You never have to qualify.",
  weakestQualifier: entry("Qualifies", "The weakest hand that does"),
  strongestFailure: entry("Does not qualify", "The strongest hand that does not"),

  examples: (ante = "", call = "") =>
    `In each of these you put up a ${ante} ante and a ${call} call.`,
  capped: (posted = "", cap = "") => `That would be ${posted}, but this house caps it at ${cap}.`,
  endings: {
    win: entry(
      "You beat the dealer",
      "The ante pays 1 to 1, and the call pays by the table below.",
    ),
    no_qualify: entry(
      "The dealer does not qualify",
      "The ante pays 1 to 1 whatever you hold, and the call comes back.",
    ),
    lose: entry("The dealer beats you", "You lose both the ante and the call."),
    push: entry("You tie", "All five ranks are the same. That is a push: nobody wins."),
  },

  ranking: "From strongest to weakest. Each hand beats all those below it.",
  columns: ["Hand", "Call pays", "Jackpot"],
  ofTheMeter: "of the meter",
  hands: {
    royal_flush: "Ace down to 10, all of one suit",
    straight_flush: "Five in a row, all of one suit",
    four_of_a_kind: "Four cards of one rank",
    full_house: "Three of a kind and a pair",
    flush: "Any five of one suit",
    straight: "Five in a row, in any suits",
    three_of_a_kind: "Three cards of one rank",
    two_pair: "Two different pairs",
    pair: "Two cards of one rank",
    high_card: "None of the above",
  },
  paying: entry(
    "Reading the table",
    "“2 to 1” wins twice your call, and you keep the call as well. The call pays only when you beat a dealer who qualifies.",
  ),
  ties: entry(
    "Two hands of one kind",
    "The higher ranks win: a pair of nines beats a pair of eights. If those match, the other cards decide, highest first. Aces are high, and suits never break a tie.",
  ),
  wheel: entry(
    "A-2-3-4-5 is the lowest straight",
    "Only here does the ace count low. A straight cannot wrap around, so Q-K-A-2-3 is not one.",
  ),

  swap: {
    lede: (fee = "", ante = "") =>
      `Before you decide, you may give up one card and take another, once. ${fee ? `On a ${ante} ante the fee is ${fee}, and it never comes back.` : "It is free."} Then you call or fold as usual.`,
    draw: entry(
      "The new card",
      "Each seat has its own waiting in the deck, so what the others do cannot change it.",
    ),
    secret: entry(
      "At the table",
      "Nobody learns of your swap before the showdown. It does not restart the clock, and a hand that runs out of time is never swapped.",
    ),
    sideBets: (names = "") =>
      entry("Side bets", `${names}: only the five cards first dealt count.`),
  },
  bonus: {
    lede: (limits = "") =>
      `A side bet of ${limits} that you may skip, made with your ante. It is judged on the best five of six cards: the five dealt to you, and the dealer’s up card. It wins or loses whatever the dealer holds, even after a fold, and a folded hand that wins it is shown.`,
    example: "With the up card, this hand makes a straight.",
    columns: ["Best five of the six", "Pays"],
  },

  houseRule: "House rule",
  jackpot: {
    sharedBy: {
      house: "All the house’s own tables share one meter.",
      preset: "All the tables of this kind share one meter.",
      table: "This table has a meter of its own.",
    },
    lede: (stake = "") =>
      `A side bet that you may skip. Drop ${stake} with your ante, and your seat’s red light comes on at the deal. If your five cards have a prize in the table above, you win it on top of the round.`,
    coin: (stake = "") =>
      entry("The coin", `The ${stake} is never returned, even when it wins a prize.`),
    losing: entry(
      "If the dealer beats you",
      "Your prize is still paid. It is also paid when the dealer does not qualify.",
    ),
    folding: (paid = false) =>
      entry(
        "If you fold",
        paid
          ? "Your prize is still paid: this house checks folded hands too."
          : "No prize is paid, because a folded hand is taken away unopened.",
      ),
    funding: (seed = "", share = "", sharing = "") =>
      entry(
        "How the meter grows",
        `It starts at ${seed}, and ${share} of each coin is added at the deal. ${sharing}`,
      ),
    together: entry(
      "Winning at the same time",
      "Players share only when they win in the same round at the same table. Other tables are paid in the order they settle.",
    ),
    shares: entry(
      "Sharing the meter",
      "Percentage prizes are paid first, from the weakest hand up. Those who hold the same hand split its percentage of what is then on the meter. What does not divide stays on the meter.",
    ),
    fixed: (shared = false) =>
      entry(
        "Fixed prizes",
        shared
          ? "They are paid next, out of the meter. Those who hold the same hand split its prize."
          : "They are paid next, out of the meter, in full to every winner.",
      ),
    after: (seed = "") =>
      entry(
        "After a win",
        `The house adds whatever it takes to pay every prize and leave at least ${seed} on the meter.`,
      ),
  },
  house: {
    limits: (least = "", most = "", step = "") =>
      entry(
        "Ante limits",
        `${least} to ${most}, in steps of ${step}. A table’s host may narrow them.`,
      ),
    chips: (chips = "", sharedBy = "") =>
      entry(
        "Your chips",
        `You start with ${chips}, and can take more once you cannot cover a bet. They are good ${sharedBy === "table" ? "at this table only" : "at every table with these rules"}.`,
      ),
    cap: (most: string | null, coin: boolean): ReturnType<typeof entry> =>
      entry(
        "Largest win on a call",
        most
          ? `A call wins at most ${most}. The ante’s win ${coin ? "and jackpot prizes are" : "is"} paid on top.`
          : "There is no cap. Every call is paid in full.",
      ),
    funds: (ante = "", needed = "", fee = false, sideBets = false) =>
      entry(
        "Enough to call",
        `To bet you need three times the ante${fee ? " and the swap’s fee" : ""} (${needed} for a ${ante} ante)${sideBets ? ", plus any side bet" : ""}. So you never have to fold for lack of chips.`,
      ),
    clock: entry(
      "If your time runs out",
      "You call with a pair or better and fold anything else. The decision is recorded as automatic.",
    ),
    secrecy: entry(
      "Keep your cards to yourself",
      "Players may not show their cards or tell each other what they hold.",
    ),
    deck: entry("One deck", "52 cards with no jokers, shuffled afresh for every round."),
  },

  ready: "That is the whole game.",
  basics: "A good start: call with a pair or better, and fold below ace-king.",
  noBasics: "This house’s rules can change the best play, so practise before you sit down.",
  play: "Take a seat",
  practise: "Practise first",
};
