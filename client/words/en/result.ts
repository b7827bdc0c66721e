/** The words of a tournament's end. */

export default {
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
};
