/** What has happened between two views that the felt alone would not make plain. Pure. */

import words from "#words/news";
import tournamentWords from "#words/tournament";
import { moneyIn } from "../platform/money";
import type { Person, View } from "../platform/protocol";
import { isRoom, nameOf, wentBack } from "./scene";

export type News = {
  /** Later news on a topic takes the place of earlier. */
  topic: string;
  sentence: string;
  /** The command that takes it back, if the viewer may. */
  undo?: { type: "readmit"; ticket: string } | { type: "add_bot"; seat: number };
};

const LONGEST_NAME = 14;

type Reporter = (before: View, after: View) => (News | false | undefined)[];

/** A long name would make the news too large to keep clear of the cards. */
function shortName(person: Person) {
  const letters = [...person.name];
  const name =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : person.name;
  return nameOf({ ...person, name });
}

export function news(before: View, after: View): News[] {
  if (wentBack(before, after)) return [];
  const all = [settings, stage, door, people, renaming, host].flatMap((report) =>
    report(before, after),
  );
  return all.filter((each) => typeof each === "object");
}

const settings: Reporter = ({ settings: was }, { settings: now, rules }) => {
  const range = moneyIn(rules.currency).range(now.min_ante, now.max_ante);
  const posted = rules.min_ante === now.min_ante && rules.max_ante === now.max_ante;
  return [
    (was.min_ante !== now.min_ante || was.max_ante !== now.max_ante) && {
      topic: "limits",
      sentence: (posted ? words.limits : words.nextLimits)(range),
    },
    ...(["betting_seconds", "deciding_seconds"] as const).map(
      (topic) => was[topic] !== now[topic] && { topic, sentence: words[topic](now[topic]) },
    ),
    was.coach !== now.coach && {
      topic: "coach",
      sentence: now.coach ? words.coachOn : words.coachOff,
    },
  ];
};

const stage: Reporter = (before, after) => {
  const sentence = stageLine(before, after);
  return sentence ? [{ topic: "stage", sentence }] : [];
};

function stageLine(before: View, { tournament, settings, rules, paused, unattended }: View) {
  if (tournament && tournament.state !== before.tournament?.state) {
    const { state, hands, played } = tournament;
    const chips = moneyIn(rules.currency)(settings.starting_chips);
    if (state === "playing") return words.started(tournamentWords.hands(hands), chips);
    return state === "waiting" ? words.rematch : played < hands && words.endedEarly;
  }
  if (paused !== before.paused) return paused ? words.paused : words.resumed;
  return unattended && !before.unattended && words.unattended[tournament?.state ?? "playing"];
}

const door: Reporter = ({ tournament: was }, { tournament: now }) => [
  was?.door_closed !== now?.door_closed && {
    topic: "door",
    sentence: now?.door_closed ? words.doorClosed : words.doorOpened,
  },
];

/** A host's new name for the player leaves their own as it was. */
const renaming: Reporter = (before, after) => {
  const [was, now] = [before, after].map(({ seats, you }) =>
    seats.find(({ seat }) => seat === you.seat),
  );
  if (!was || !now || was.name === now.name || before.you.name !== after.you.name) return [];
  return [{ topic: "name", sentence: words.renamed(shortName(now)) }];
};

const people: Reporter = (before, after) => {
  const about = (person: Person, what: keyof typeof words.you, own: boolean): News => ({
    topic: `seat ${person.seat}`,
    sentence: own ? words.you[what] : words.they[what](shortName(person)),
  });
  const removed = missing(after.removed, before.removed, "ticket");
  const readmitted = missing(before.removed, after.removed, "ticket");
  const untold = ({ seat }: Person) => ![...removed, ...readmitted].some((on) => on.seat === seat);
  const computers = ({ seats }: View) => seats.filter(({ bot }) => bot);
  const broke = ({ tournament }: View) =>
    tournament?.standings.filter(({ out, removed }) => out && !removed) ?? [];
  const ended = before.tournament?.state === "playing" && after.tournament?.state !== "playing";
  const isMine = ({ seat }: Person) => seat === before.you.seat;
  const wasLetIn = before.you.left_out === "removed" && after.you.left_out !== "removed";
  // A computer's ticket also lapses by itself.
  const isBack = ({ bot, seat }: Person) => !bot || after.seats.some((each) => each.seat === seat);

  return [
    ...removed.map((person) => ({
      ...about(person, "removed", isMine(person)),
      undo:
        after.you.host && !ended
          ? ({ type: "readmit", ticket: person.ticket } as const)
          : undefined,
    })),
    // The end of a tournament voids its computers' tickets, and lets nobody in.
    ...(ended ? [] : readmitted)
      .filter(isBack)
      .map((person) => about(person, "readmitted", wasLetIn)),
    ...missing(before.seats, after.seats, "seat")
      .filter(untold)
      .map((person) => {
        if (person.bot) {
          const undo = { type: "add_bot", seat: person.seat } as const;
          return {
            ...about(person, "removed", false),
            undo: after.you.host && !ended ? undo : undefined,
          };
        }
        const told = !ended && (!isMine(person) || after.you.left_out === "seat_freed");
        return told && about(person, "left", isMine(person));
      }),
    ...missing(computers(after), computers(before), "seat")
      .filter(untold)
      .map((bot) => ({ topic: `seat ${bot.seat}`, sentence: words.added(nameOf(bot)) })),
    ...missing(broke(after), broke(before), "seat")
      .filter(untold)
      .map((person) => about(person, "broke", person.seat === after.you.entrant)),
  ];
};

const host: Reporter = (before, after) => {
  const [was, now] = [inCharge(before), inCharge(after)];
  // In a room, whoever was or is in charge may be at another table, or at none.
  if (after.tournament && (!now || now.away)) {
    const relieved = before.you.host && !after.you.host && after.you.seat !== null;
    if (relieved) return [{ topic: "host", sentence: words.hostBack }];
    if (isRoom(after)) return [];
  }
  if (!now || was?.seat === now.seat) return [];
  const satHere = before.seats.some(({ seat, bot }) => seat === now.seat && !bot);
  if (!was && !(after.tournament && satHere)) return [];
  const own = now.seat === after.you.seat;
  return [{ topic: "host", sentence: own ? words.you.host : words.they.host(shortName(now)) }];
};

/** There are two hosts while whoever opened the table is away. */
function inCharge({ seats }: View) {
  const hosts = seats.filter(({ host }) => host);
  return hosts.find(({ away }) => !away) ?? hosts[0];
}

/** Those of `some` that `others` has no match for. */
const missing = <T>(some: T[], others: T[], key: keyof T) =>
  some.filter((one) => !others.some((other) => other[key] === one[key]));
