/** What a table announces. Amounts arrive formatted. */

export default {
  label: "Notices",
  undo: "Undo",
  limits: (range = "") => `The ante is now ${range}.`,
  nextLimits: (range = "") => `From the next round, the ante is ${range}.`,
  betting_seconds: (seconds = 0) => `Time to bet is now ${seconds} seconds.`,
  deciding_seconds: (seconds = 0) => `Time to decide is now ${seconds} seconds.`,
  coachOn: "The host has allowed the coach.",
  coachOff: "The host has turned the coach off.",
  paused: "The host has paused the game.",
  resumed: "Play has resumed.",
  unattended: {
    playing: "No word from the host, so anyone seated can resume.",
    waiting: "No word from the host, so anyone seated can start.",
    finished: "No word from the host, so anyone seated can call a rematch.",
  },
  rematch: "Players are gathering for a rematch.",
  started: (hands = "", chips = "") => `Game on: ${hands}, with ${chips} each.`,
  endedEarly: "Too few players are left, so the tournament is over.",
  added: (name = "") => `${name} has joined.`,
  they: {
    host: (name = "") => `${name} is now the host.`,
    removed: (name = "") => `${name} was removed.`,
    readmitted: (name = "") => `${name} was let back in.`,
    left: (name = "") => `${name} has left the table.`,
    broke: (name = "") => `${name} is out of chips.`,
  },
  you: {
    host: "You are now the host.",
    removed: "The host has removed you.",
    readmitted: "The host has let you back in.",
    left: "Your seat was freed while you were away.",
    broke: "You are out of chips.",
  },
  pause: {
    theirs: "The host has paused the game. After five minutes, anyone seated can resume.",
    yours: "Paused. Resume when you like. After five minutes, anyone seated can.",
    anyone: "Paused for five minutes, so anyone seated can resume.",
  },
};
