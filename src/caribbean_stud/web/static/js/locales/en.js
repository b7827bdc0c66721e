/** Words that every page shares. Messages are whole sentences; ko.js is typed against this. */

export const en = {
  game: "Caribbean Stud",
  nav: { label: "Pages", play: "Play", rules: "Rules", learn: "Learn", odds: "Odds" },
  otherLanguage: { code: "ko", name: "한국어" },
  close: "Close",
  retry: "Try again",
  playMoney: "Play money only. Nothing can be bought, won or cashed out.",

  categories: {
    high_card: "No pair",
    pair: "One pair",
    two_pair: "Two pair",
    three_of_a_kind: "Three of a kind",
    straight: "Straight",
    flush: "Flush",
    full_house: "Full house",
    four_of_a_kind: "Four of a kind",
    straight_flush: "Straight flush",
    royal_flush: "Royal flush",
  },
  outcomes: { win: "Win", lose: "Lose", push: "Push", no_qualify: "Ante wins", fold: "Fold" },
  /** @param {number} odds */
  toOne: (odds) => `${odds} to 1`,

  faceDown: "Face-down card",
  suits: { s: "spades", h: "hearts", d: "diamonds", c: "clubs" },
  /** @type {Record<string, string>} */
  ranks: { A: "Ace", K: "King", Q: "Queen", J: "Jack", T: "10" },
  /** @type {(rank: string, suit: string) => string} */
  card: (rank, suit) => `${rank} of ${suit}`,

  /** By the server's refusal code. */
  refusals: {
    offline: "The server cannot be reached. Check your connection.",
    unknown: "That did not work, and nothing has changed. Please try again.",
  },
};
