/** The words of the shared screen. */

export default {
  scan: "Scan to join",
  result: "Scan for the result",
  empty: "Waiting for players",
  bets: "Place your bets",
  awaited: (names = "") => `Waiting for ${names}`,
  many: (count = 0) => `Waiting for ${count} players`,
  fullScreen: "Full screen",
};
