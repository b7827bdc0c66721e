/** The table's words. Amounts arrive formatted. */

const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export default {
  table: "Caribbean Stud table",
  balance: "Your chips",
  loading: "Loading…",
  noTable: "No table here",
  yourTurn: "Your turn",
  sound: "Sound",
  quick: "Quick pace",

  dealer: "Dealer",
  qualifyRule: "Dealer qualifies with ace-king or better",
  qualifies: (hand: string) => `Dealer qualifies · ${hand}`,
  doesNotQualify: "Dealer does not qualify",
  aceKing: "Ace-king",
  highCards: (first: string, second: string) => `${first}-${second} high`,
  pairOf: (rank: string) =>
    `Pair of ${{ A: "aces", K: "kings", Q: "queens", J: "jacks" }[rank] ?? `${rank}s`}`,
  payTable: "Pay tables",
  callPays: "Call pays",
  pairOrLess: "Pair or less",
  jackpotPays: (coin: string) => `${coin} jackpot pays`,
  anteLimits: "Ante",
  maxPayout: "Most a call wins",

  seat: (seat: number) => `Seat ${seat}`,
  yourSeat: (seat: number) => `Your seat, ${seat}`,
  computer: (seat: number) => `Computer ${seat}`,
  you: "You",
  peek: (name: string) => `Show the hand of ${name}`,
  sitHere: "Sit here",
  spots: { ante: "Ante", call: "Bet", bonus: "5+1" },
  slot: { empty: "Drop slot empty", placed: "Coin in the slot", lit: "Red light on" },
  states: {
    waiting: "Betting…",
    bet: "Ready",
    passed: "Sitting out",
    away: "Away",
    watching: "Next round",
    out: "Out",
    deciding: "Thinking…",
    decided: "Decided",
    call: "Call",
    fold: "Fold",
  },

  less: "Lower the ante",
  more: "Raise the ante",
  coin: (coin: string) => `Jackpot ${coin}`,
  coinIn: "Coin in",
  coinOut: "No coin",
  bet: (price: string) => `Bet ${price}`,
  call: (price: string) => `Call ${price}`,
  chooseAnte: "Pick an ante",
  raised: (least: string) => `The minimum ante is now ${least}.`,
  fold: "Fold",
  pass: "Sit out",
  sit: "Take a seat",
  back: "I’m back",
  topUp: "Take more play money",
  clock: "Seconds left",
  paused: "Paused by the host",
  pause: "Pause",
  resume: "Resume",

  status: {
    deal: "Dealing…",
    showdown: "Showdown. Tap to skip.",
    together: "Showdown…",
    removed: "The host has removed you from this table. You can still watch.",
    out: "You cannot cover the smallest bet, so you are out. Stay for the result!",
    late: "The tournament has begun. Watch, and join the rematch.",
    playedFor: "While you are away, the smallest ante is bet for you.",
    secretBet: "Choose your ante. Nobody sees it until the deal.",
    lastBet: "Last hand! Choose your ante.",
    sit: "You are watching. Take a seat to play.",
    full: "All seven seats are taken. You can watch.",
    away: "You missed two clocks, so the table no longer waits for you.",
    bet: "Choose your ante.",
    broke: "Too few chips for the smallest ante and its call.",
    passed: "You are sitting this round out.",
    missed_clock: "Time to bet ran out. You play from the next round.",
    seat_freed: "You were gone a while, so your seat was freed. Your chips are safe.",
    othersBetting: "Waiting for the others to bet…",
    decide: "Call for twice your ante, or fold.",
    othersDeciding: "Waiting for the others to decide…",
    otherTables: "Waiting for the other tables to finish…",
    nextRound: "You play from the next round.",
  },
  results: {
    win: "You win",
    lose: "Dealer wins",
    push: "Push",
    no_qualify: "Your ante wins",
    fold: "You folded",
  },
  timedOut: "Time ran out",
  fanfare: "Jackpot!",
  spoken: {
    dealt: (hand: string, cards: string, up: string) =>
      `${hand}: ${cards}. The dealer shows ${up}. Call or fold?`,
    dealer: (cards: string) => `The dealer has ${cards}`,
    prize: (name: string, prize: string) => `${name} wins a jackpot prize of ${prize}`,
  },

  special: "Special at this table",
  details: "Details",
  chipsOf: {
    house: "Your chips here are those of all the house’s own tables.",
    preset: "Your chips here are those of every table of this kind.",
    table: "Your chips here belong to this table alone.",
  },
  bonus: {
    about:
      "A side bet on the best five of six cards: the five dealt to you, and the dealer’s up card. It wins or loses by itself, even if you fold.",
    off: "No bet",
    none: "No 5+1 bet",
    pays: (limits: string) => `5+1 bonus pays · ${limits}`,
  },
  /** A fee is empty if the swap is free. */
  swap: {
    prompt: (fee: string) => `Tap a card to swap it ${fee ? `for ${fee}` : "for free"}`,
    noPrize: (hand: string) => `${hand} · drawn, so no jackpot`,
    asDealt: "The jackpot and any side bet go by the cards first dealt.",
    pick: (card: string) => `Swap the ${card}`,
    title: (card: string) => `Swap the ${card}?`,
    terms: (fee: string) =>
      `${fee ? `The fee is ${fee}, and never comes back.` : "It is free."} You can swap once, and then you call or fold.`,
    confirm: (fee: string) => (fee ? `Swap for ${fee}` : "Swap"),
    keep: "Keep it",
    posted: "Swap one card",
    antes: (fee: number) => (fee ? counted(fee, "ante") : "Free"),
  },

  forfeit: {
    title: "Fold a jackpot hand?",
    warning: (hand: string, prize: string) =>
      `${hand} wins ${prize} from the jackpot if you call, whatever the dealer holds. Folding gives that up.`,
    keep: "Keep my hand",
    fold: "Fold anyway",
  },

  missed: { title: "While you were away", seen: "OK" },

  coach: {
    name: "Coach",
    thinking: "The coach is counting…",
    best: { call: "Call", fold: "Fold" },
    values: (call: string, fold: string): string[] => [
      `On average: call ${call}, `,
      `fold ${fold}`,
    ],
    /** A push is too rare to list. */
    chances: { win: "Win", no_qualify: "No qualify", lose: "Lose" },
    swap: (card: string) => `Swap ${card}`,
    right: {
      call: "Calling was right.",
      fold: "Folding was right.",
      swap: "Well swapped, and well played.",
    },
    wrongSwap: (card: string, cost: string) =>
      `Swapping ${card} was better, by ${cost} on average.`,
    wrongToSwap: (cost: string) => `Not swapping was better, by ${cost} on average.`,
    /** By the decision that was best. */
    wrong: {
      call: (cost: string) => `Calling was better, by ${cost} on average.`,
      fold: (cost: string) => `Folding was better, by ${cost} on average.`,
    },
    coinWorth: (worth: string) => `Worth ${worth}`,
  },

  menu: {
    title: "Menu",
    name: "Your name",
    save: "Save",
    saved: "Saved.",
    leave: "Leave the table",
    keys: "Keys",
    shortcuts: {
      B: "Bet",
      J: "Coin",
      X: "5+1",
      "↑ ↓": "Ante",
      C: "Call",
      F: "Fold",
      "1–5": "Swap",
      S: "Sit out",
      V: "Details",
      Q: "Quick pace",
      H: "Coach",
      M: "Sound",
      Space: "Skip",
    },
  },

  invite: {
    button: "Invite",
    title: "Invite friends",
    how: "Friends scan this with a phone’s camera, or open the link.",
    qr: "QR code of the link",
    type: (site: string) => `Or go to ${site} and type this code`,
    link: "This table’s address",
    copy: "Copy",
    copied: "Copied.",
    copyYourself: "The link is selected. Copy it from there.",
    share: "Share",
    another: "Does not open? Try another address",
    localOnly:
      "Only this computer can open this link. For friends on your Wi-Fi, start the server with:",
  },

  screen: {
    title: "Shared screen",
    about:
      "Open this on a television, or on a laptop that everyone can see. It shows the table, and nobody’s cards.",
    link: "The shared screen’s address",
    open: "Open it here",
  },

  history: {
    title: "History",
    empty: "Play a round, and it will be here.",
    latest: (count: number) => `Your last ${counted(count, "round")}`,
    allTime: (rounds: number, net: string) => `In all: ${net} over ${counted(rounds, "round")}.`,
    actual: "Actual",
    expected: "Expected",
    luck: "Luck",
    mistakes: "Mistakes",
    about:
      "Expected is what your decisions were worth on average, given your cards. The rest is luck.",
    chart: "Bankroll, without top-ups",
    chartSays: (from: string, to: string, expected: string) =>
      `Your bankroll went from ${from} to ${to}. Expected: ${expected}.`,
    older: "Show earlier rounds",
    mistake: "Mistake",
    topUp: "Top-up",
  },

  standings: {
    title: "Standings",
    empty: "No round has been played here yet.",
    about: "This evening’s winnings at this table. Top-ups do not count.",
    player: "Player",
    rounds: "Rounds",
    best: "Best",
    net: "Net",
  },

  round: {
    title: (round: number) => `Round ${round}`,
    last: "Last round",
    details: "Details",
    /** By the clock, or on leaving with a hand. */
    automatic: "Played automatically",
    ante: "Ante",
    call: "Call",
    jackpot: "Jackpot",
    bonus: "5+1",
    swap: "Swap",
    swapped: (discarded: string, drawn: string) => `Swapped ${discarded} for ${drawn}`,
    net: "Net",
  },

  verify: {
    title: "Verify",
    fair: "This deal checks out",
    partial: "This deal could be only partly checked",
    unfair: "This deal does not match its record",
    checks: {
      commitment: "The house chose its secret before you bet",
      seed: "Your random seed went into the shuffle",
      deck: "The seeds give exactly the cards that were shown",
    },
    marks: { true: "Yes", false: "No", null: "Not checked" },
    notYours:
      "This browser has no note of your bet in that round, so it has nothing of its own to compare.",
    command: "To check the payouts too, save the record and run:",
    record: "The full record",
    download: "Save the record",
  },
};
