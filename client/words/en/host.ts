/** What a host can do, and the ways to leave a table. Amounts arrive formatted. */

export default {
  title: "Table settings",
  badge: "Host",
  min_ante: "Minimum ante",
  max_ante: "Maximum ante",
  betting_seconds: "Time to bet",
  deciding_seconds: "Time to decide",
  seconds: (seconds: number) => `${seconds} seconds`,
  note: "New limits start with the next round that has no bet down. Clocks run only when two or more people play.",
  steep: (ante: string, chips: string) =>
    `A newcomer has ${chips}. At an ante of ${ante}, with its call, that lasts fewer than five lost hands.`,
  setAnyway: (ante: string) => `Set ${ante}`,
  keep: (ante: string) => `Keep ${ante}`,
  coach: "Allow the coach",
  fixed: "The limits are fixed until the tournament is over, and the coach can only be turned off.",
  people: "Players",
  remove: {
    button: "Remove",
    label: (name: string) => `Remove ${name}`,
    sure: (name: string) =>
      `Remove ${name}? Any hand of theirs is played as a time-out, and they cannot sit here until you let them back in.`,
  },
  free: {
    button: "Free the seat",
    label: (name: string) => `Free the seat of ${name}`,
    sure: (name: string) =>
      `Free the seat of ${name}, who is away? They opened this table, and host it again if they come back.`,
  },
  wouldEnd: (name: string) =>
    `Without ${name} too few players are left, so the tournament ends for good.`,
  end: "End the tournament",
  removed: "Removed",
  readmit: "Let back in",
  readmitLabel: (name: string) => `Let back in: ${name}`,
  cancel: "Cancel",
  bots: "Computer players",
  aboutBots: "They bet the minimum and no side bet, and give up their seat to a person.",
  addBot: "Add a computer player",

  leave: {
    title: "Finish your hand first",
    against: "against",
    why: (ante: string) => `Your ${ante} ante is on the table. Folding gives it up.`,
    call: (price: string) => `Call ${price} and leave`,
    fold: "Fold and leave",
    stay: "Stay",
    midway: "Leave the tournament?",
    playsOn:
      "Your chips play on without you, at the smallest ante. You can come back by the same link.",
    anyway: "Leave",
  },

  move: {
    title: "Another phone",
    about:
      "Carry your name, chips, seat and cards to another phone or browser. The link works once, for ten minutes.",
    warning: "Whoever opens it plays as you, so keep it off the group chat.",
    hosting: "You are the host, so the other phone will run this table.",
    holding: "You hold a hand. The other phone will show it, and any clock runs on meanwhile.",
    how: "Scan this with the other phone, or open the link there.",
    link: "Your link",
  },
};
