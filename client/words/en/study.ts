/** The words that the study pages share. */

export default {
  waiting: "One moment…",
  /** Whether the server's own sentences, which quote what was typed, are in this language. */
  quotesServer: true,
  fields: { ante: "Ante", coin: "Jackpot coin", meter: "Jackpot meter", none: "None" },
  tables: { yours: "Your table", own: "Your rules", others: "Other tables" },
  sheet: { name: "Par sheet", print: "Print", save: "Save as CSV" },
};
