export default {
  name: "Par sheet",
  print: "Print",
  save: "Save as CSV",
  change: "Change the traffic",
  traffic: {
    players: { label: "Players", wanted: "A table has 1 to 7 players." },
    rounds: { label: "Rounds an hour", wanted: "An hour has 1 to 1,000 whole rounds." },
    hours: { label: "Hours a day", wanted: "A day has more than 0 hours, and at most 24." },
    coins: {
      label: "Hands with a coin, %",
      wanted: "More than 0% of hands pay the coin, and at most 100%.",
    },
  },
};
