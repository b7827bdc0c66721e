/** The server settles a round at once, and the felt takes some seconds. This keeps the secret. */

import type { View } from "../platform/protocol";
import { recall, remember } from "../platform/storage";

const RELOAD_MS = 10_000;

/** All of a view that tells how a round ended. */
const outcomeIn = ({ round, phase, commitment, meter, last_round, tournament }: View) => ({
  round,
  phase,
  commitment,
  meter,
  last_round,
  tournament,
});

/** The newest view, except for what has happened to cards and chips since `before`. */
export function withheld(view: View, before: View): View {
  const { balance, held, cards, left_out, gap } = before.you;
  // A tournament's end also clears its seats.
  const { seats, removed } = view.tournament?.state === "finished" ? before : view;
  const you = { ...view.you, balance, held, cards, left_out, gap };
  return { ...view, ...outcomeIn(before), seats, removed, you };
}

type Left = {
  page: string;
  at: number;
  outcome: ReturnType<typeof outcomeIn>;
  gap: View["you"]["gap"];
};

const page = () => `${location.pathname} ${document.documentElement.dataset.build}`;

/** A page that is reloaded beside a shared screen must not run ahead of the others. */
export function keepOverReload(revealed: View | undefined) {
  if (!revealed?.shared_screen) return;
  const [outcome, { gap }] = [outcomeIn(revealed), revealed.you];
  remember("revealed", { page: page(), at: Date.now(), outcome, gap });
}

/** @returns the table as this page had shown it, if it has just been reloaded */
export function beforeReload(view: View): View | undefined {
  const left = recall<Left | null>("revealed", null);
  if (left?.page !== page() || Date.now() - left.at > RELOAD_MS) return undefined;
  remember("revealed", null);
  const you = { ...view.you, gap: left.gap };
  return left.outcome.round < view.round ? { ...view, ...left.outcome, you } : undefined;
}
