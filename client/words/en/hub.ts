/** Each tool has whom it is for, its name and a line. */
export default {
  title: "Study the game",
  lede: "Every answer here is worked out from the rules of the table.",
  hand: ["For players", "One hand", "Call or fold? See what each choice is worth, and why."],
  learn: [
    "For players",
    "Learn perfect play",
    "Drill the close decisions, and print a strategy card.",
  ],
  trip: [
    "Before a casino trip",
    "Plan a budget",
    "What a visit costs, and the ante that lasts it.",
  ],
  deal: [
    "For trainee dealers",
    "Dealer’s drill",
    "Read a showdown and pay each seat, against the clock.",
  ],
  exam: [
    "For dealers’ schools",
    "Dealer’s exam",
    "Whole rounds with faults to catch, a pass mark and a report.",
  ],
  odds: ["For analysts", "Explore the odds", "Change any rule, and the exact house edge follows."],
  sheet: [
    "For analysts",
    "Par sheet",
    "Every outcome, the return and its spread, to print or as CSV.",
  ],
};
