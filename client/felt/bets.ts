/** Reading a settled seat's list of bets. */

import type { SettledBet, SettledSeat, Spot } from "../platform/protocol";

const betOn = (played: SettledSeat | null, spot: Spot): SettledBet | undefined =>
  played?.bets.find((bet) => bet.spot === spot);

export const stakedOn = (played: SettledSeat, spot: Spot) => betOn(played, spot)?.staked ?? 0;

/** What the bet on a spot won or lost, if one was made. */
export function netOn(played: SettledSeat | null, spot: Spot) {
  const bet = betOn(played, spot);
  return bet && bet.returned - bet.staked;
}

/** All that came back to the wallet, stakes included. */
export const returnedTo = ({ bets }: SettledSeat) =>
  bets.reduce((sum, { returned }) => sum + returned, 0);
