/** The host's console. */

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export default {
  title: "Host’s console",
  loading: "Finding the tables…",
  notHost: "Only the host can use the console, in the browser where they opened the tournament.",
  ordinary: "This table is not a tournament, so it has no console. Its settings are in its menu.",
  toTable: "Go to the table",

  terms: (players: number, tables: number, hands: number) =>
    `${counted(players, "player")} · ${counted(tables, "table")} · ${counted(hands, "hand")}`,
  stage: {
    open: "The door is open",
    closed: "The door is closed",
    paused: (hand: string) => `Paused · ${hand}`,
    finished: "The tournament is over",
  },
  nobodyYet: "You can start once somebody has taken a seat. You need not play.",
  noLateEntry: "Start when everyone is here. Nobody can join after that.",
  whilePaused: "Nobody can bet or decide. The clocks start afresh when you resume.",
  await: (count: number, names: string) => `Waiting for ${count}: ${names}`,
  awaitMany: (count: number) => `Waiting for ${count} players. Their names are in gold.`,
  nobodyAwaited: "Nobody is awaited.",
  at: (name: string, table: number) => `${name} (table\u00a0${table})`,
  won: (names: string) => `First place: ${names}`,
  tied: (count: number) => `${count} players share first place.`,

  start: (players: number) => (players ? `Start with ${counted(players, "player")}` : "Start"),
  result: "Open the result",
  lastResult: "Open the last result",
  csv: "Save the CSV",
  screen: "Big screen",
  settings: "Settings",
  aboutSettings:
    "These hold at every table. Once play has started, the coach can only be turned off.",
  closeDoor: "Close the door",
  openDoor: "Open the door",
  sit: "Take a seat",
  ownTable: "My table",
  removed: (count: number) => `Removed (${count})`,
  columns: { place: "Place", name: "Name", table: "Table", chips: "Chips" },

  scan: "Guests scan this.",
  link: "The tournament’s address",

  find: "Find a name",
  onlyAwaited: "Only awaited",
  notFound: "Nobody here has that name.",
  empty: "Names appear here as people arrive.",
  tapName: "Choose a name to rename or remove that player.",
  table: (number: number) => `Table ${number}`,
  seated: (count: number) => `${count} seated`,
  betting: (bet: number, of: number) => `Betting · ${bet} of ${of} done`,
  deciding: (decided: number, of: number) => `Deciding · ${decided} of ${of} done`,
  settled: "Waiting for the other tables",
  idle: "Nobody is still in",
  status: {
    bet: "Yet to bet",
    decide: "Yet to decide",
    hasBet: "Has bet",
    decided: "Has decided",
    played: "Has played",
    away: "Away",
  },

  seat: (table: number, seat: number) => `Table ${table}, seat ${seat}`,
  newName: "New name",
  rename: "Rename",
  aboutRenaming: "Everyone sees the new name, in this tournament only.",
  remove: "Remove from the tournament",
  sure: (name: string) => `Remove ${name}? They cannot take a seat until you let them back in.`,
  sureInPlay: (name: string) =>
    `Remove ${name}? Any hand of theirs is played as a time-out. You can let them back in until they have missed a second hand.`,
  sureOfBot: (name: string) => `Remove ${name}?`,
  seatChanged: "That seat has changed hands or names, so nothing was done.",
  aboutReadmitting:
    "During play, they get their seat and chips back unless they have missed a second hand. Otherwise they may need to join again.",
  readmitted: "They have been let back in.",
};
