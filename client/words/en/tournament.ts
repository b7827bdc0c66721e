/** The words of a tournament and of the shared screen. */

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"];
const hands = (count = 0) => `${count} ${count === 1 ? "hand" : "hands"}`;

export default {
  name: "Tournament",
  hands,
  hand: (hand = 0, of = 0) => `Hand ${hand} of ${of}`,
  lastHand: "Last hand!",
  place: (place = 0) => ORDINALS[place - 1] ?? "",
  behind: (chips = "") => `${chips} behind`,
  ahead: (chips = "") => `${chips} ahead`,
  level: "level",
  leads: (name = "") => `${name} leads`,
  out: "Out",
  removed: "Removed",
  setup: {
    about: "Everyone starts with the same chips, and whoever ends with the most wins.",
    table: "Table",
    length: "Length",
    choice: (count = 0, minutes = 0) => `${hands(count)}, about ${minutes} min`,
    open: "Invite friends",
  },
  lobby: {
    terms: (chips = "", count = 0) =>
      `Everyone starts with ${chips}. Most chips after ${hands(count)} wins.`,
    seats: (taken = 0) => `Players · ${taken} of 7`,
    start: (players = 0) => (players > 1 ? `Start with ${players} players` : "Start alone"),
    waiting: "Waiting for the host to start. After five minutes, anyone seated can.",
    join: "Join",
  },
  end: {
    wins: (name = "") => `${name} wins!`,
    shared: "A shared win!",
    over: "Tournament over",
    chart: "Chips, hand by hand",
    rematch: "Rematch",
    change: "Change players",
    waiting: "The host can start a rematch. After five minutes, anyone seated can.",
    join: "Join the rematch",
    share: "Share",
    shareTitle: "Share the result",
    link: "This result’s address",
    lasting: "This link keeps the result, and does not lead to the table.",
    picture: "The result as a picture",
    save: "Save the picture",
    hold: "If it does not save, press and hold the picture.",
    play: "Play Caribbean Stud",
  },
  honours: {
    best_hand: "Best hand",
    biggest_win: "Biggest win",
    luckiest: "Luckiest",
    best_decisions: "Best decisions",
    luck: (chips = "") => `${chips} by luck`,
    right: (right = 0, of = 0) => `${right} of ${of} right`,
  },
  tv: {
    scan: "Scan to join",
    result: "Scan for the result",
    empty: "Waiting for players",
    bets: "Place your bets",
    awaited: (names = "") => `Waiting for ${names}`,
    many: (count = 0) => `Waiting for ${count} players`,
    fullScreen: "Full screen",
  },
};
