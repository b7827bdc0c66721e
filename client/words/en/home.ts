export default {
  /** `likely` is offered beside the server's, for a language whose readers may want it. */
  currency: { label: "Currency", likely: "" },
  title: "Caribbean Stud Poker",
  lede: ["Five cards.", "One decision.", "Seven seats."],
  anywhere: "Anywhere.",
  play: "Play now",
  resume: "Back to your table",
  finish: "Finish your hand",
  code: {
    label: "Have a code?",
    join: "Join",
    lasting:
      "That looks like your own code, which brings back your chips. A table’s has 7 characters.",
    use: "Use it to come back",
  },
  friends: {
    alone: "Choose a table",
    title: "Play with friends",
    rules: "Rules",
    table: "Open a table and invite",
    inCurrency: "The classic game, with chips that stay at this table.",
    loading: "Loading…",
    houseRules: "The rules that this house has set.",
    ante: (limits = "") => `Ante ${limits}`,
    edge: "House edge",
    preparing: "(the server is warming up)",
    counting: (done = "") => `(counting, ${done})`,
    about:
      "The house edge is the part of each ante that perfect play loses on average. Each kind of table has its own chips.",
    own: "Make your own rules",
  },
  wallets: {
    title: "Your chips",
    apart: "Chips stay with the kind of table where they were won.",
    house: "The house’s own tables",
    preset: (name = "") => `Every “${name}” table`,
  },
  noSignUp: "No sign-up. Your chips are on the house.",
  welcome: (name: string, chips: string) => `Welcome back, ${name}. You have ${chips}.`,
  staked: (chips: string) => `Another ${chips} is bet on a hand that is not over.`,
  more: {
    pocket: [
      "Take it with you",
      "The pocket edition plays and coaches on your phone, with no network.",
    ],
    rules: [
      "The game in a minute",
      "Ante, look at five cards, then call or fold. See what each hand pays.",
    ],
    study: [
      "Study the game",
      "Ask about any hand, learn perfect play, plan a trip’s budget, or practise dealing.",
    ],
    odds: [
      "Explore the odds",
      "Change the pay table or any house rule, and watch the exact house edge follow.",
    ],
  },
};
