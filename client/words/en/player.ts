export default {
  offer: { why: "Keep your chips if you lose this phone.", yes: "Get a code", later: "Later" },
  code: {
    title: "Your code",
    about: (name = "") =>
      `A code brings back ${name}, with all their chips, on a new phone or when this game’s address changes.`,
    make: "Get a code",
    exists:
      "You have a code, and it cannot be shown again. If you make a new one, the old one stops working.",
    replace: "Make a new code",
    keep: "Write it down or take a screenshot now. It is shown only this once.",
    replaced: "Your old code no longer works.",
    use: "To use it, choose “Played here before?” on the home page. Whoever has it can play as you.",
    copy: "Copy",
    copied: "Copied.",
    copyYourself: "The code is selected. Copy it from there.",
  },
  back: {
    title: "Played here before?",
    label: "Your code",
    next: "Next",
    wrong: "No player has that code. Check each character. Only your newest code works.",
    short: "That looks like a table’s code. Type it on the home page, at “Have a code?”.",
    none: "No code? On a phone where you still play, choose “Another phone” in the table’s menu. Or ask whoever runs this game for a link.",
  },
  claim: {
    title: (name = "") => `Continue as ${name}?`,
    already: (name = "") => `This browser is already ${name}`,
    about: "Your chips, seat and cards come to this browser.",
    replaces: (name = "", chips = "") =>
      `This browser now plays as ${name}, with ${chips}. Those chips are not added to yours. Sign out later, and it is ${name} again.`,
    hosting: (name = "") => `${name} hosts a table, and this browser will no longer run it.`,
    holding: (name = "") =>
      `${name} has a bet on a table. Finish that hand first, or the clock may play it.`,
    codeFirst: (name = "") => `Get a code for ${name} first`,
    keep: (browsers = 0) =>
      `Stay signed in on my ${browsers === 1 ? "other browser" : `${browsers} other browsers`}`,
    otherwise: "Leave this off if that phone is lost or borrowed, and it is signed out.",
    confirm: "Continue",
    cancel: "Cancel",
    failed: "This link does not work",
    renew:
      "On the phone where you still play, choose “Another phone” in the table’s menu for a new link. A code works too.",
    carryOn: (name = "") => `Carry on as ${name}`,
  },
  out: {
    title: "Sign out",
    noCode: (name = "") =>
      `You have no code yet. Get one first, or you may not be able to come back as ${name}.`,
    playing: "You have a bet on a table. If you do not come back, the clock plays that hand.",
    anyway: "Sign out without a code",
  },
  departed: {
    clearedTitle: "Your chips are gone",
    cleared:
      "This browser has cleared what the pocket edition had saved. If you saved a file, load it from the home page.",
    title: "Signed out",
    why: (name = "") =>
      `This browser no longer plays as ${name}, who signed out or moved to another browser. Their chips are safe.`,
    otherTitle: (name = "") => `Now playing as ${name}`,
    otherWhy: (name = "") =>
      `This browser played as ${name}, who has signed out or moved to another browser. Their chips are safe.`,
    seen: "OK",
  },
};
