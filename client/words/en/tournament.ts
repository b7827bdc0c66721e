/** The words of a tournament. */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const place = (nth = 0) => `${nth}${ENDINGS[ORDINALS.select(nth)] ?? "th"}`;
const hands = (count = 0) => `${count} ${count === 1 ? "hand" : "hands"}`;

export default {
  name: "Tournament",
  hands,
  hand: (hand = 0, of = 0) => `Hand ${hand} of ${of}`,
  lastHand: "Last hand!",
  place,
  placeOf: (nth = 0, of = 0) => `${place(nth)} of ${of}`,
  table: (number = 0) => `Table ${number}`,
  behind: (chips = "") => `${chips} behind`,
  ahead: (chips = "") => `${chips} ahead`,
  level: "level",
  leads: (name = "") => `${name} leads`,
  players: (count = 0) => `${count} ${count === 1 ? "player" : "players"}`,
  finished: (placeOf = "") => `You finished ${placeOf}.`,
  console: "Host’s console",
  out: "Out",
  removed: "Removed",
  setup: {
    about: "Everyone starts with the same chips, and whoever ends with the most wins.",
    table: "Table",
    length: "Length",
    choice: (count = 0, minutes = 0) => `${hands(count)}, about ${minutes} min`,
    open: "Invite friends",
    event: "Name of the event (optional)",
    night: "Casino night",
    toNight: "Casino night for a whole room",
    aboutNight:
      "One tournament for up to 200 people, seven at a table. Guests scan a screen or type a short code, and you run it from a console.",
    hostOnly: "Host without playing",
    hostAndPlay: "Host and play",
  },
  lobby: {
    terms: (chips = "", count = 0) =>
      `Everyone starts with ${chips}. Most chips after ${hands(count)} wins.`,
    seats: (taken = 0) => `Players · ${taken}`,
    room: (players = 0, tables = 0) => `${players} in the room, at ${tables} tables`,
    yourTable: (number = 0) => `You are at table ${number}`,
    welcome: "Give your name below and tap Join. A seat is found for you.",
    closed: "The host has closed the door, so nobody else can join.",
    full: "The room is full. You can watch.",
    alias: (name = "") => `In this tournament the host has named you ${name}.`,
    start: (players = 0) => (players > 1 ? `Start with ${players} players` : "Start alone"),
    waiting: "Waiting for the host to start. If they go quiet for five minutes, anyone seated can.",
    join: "Join",
  },
};
