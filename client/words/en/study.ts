/** The words that the study pages share. */

export default {
  waiting: "One moment…",
  /** Whether the server's own sentences, which quote what was typed, are in this language. */
  quotesServer: true,
  badMoney: (like = "", cents = false) =>
    `Write an amount like ${like}: commas only between thousands, and ${cents ? "two decimals at most" : "no decimals"}.`,
  link: {
    copy: "Copy link",
    share: "Share",
    copied: "Link copied. It opens these same settings.",
    byHand: "This address opens the same settings",
  },
  fields: { ante: "Ante", coin: "Jackpot coin", meter: "Jackpot meter", none: "None" },
  tables: { yours: "Your table", own: "Your rules", others: "Other tables" },
};
