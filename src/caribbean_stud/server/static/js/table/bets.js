/** Reading a settled seat's list of bets. */

/** @import { SettledBet, SettledSeat, Spot } from "../protocol.js" */

/** @type {(played: SettledSeat | null, spot: Spot) => SettledBet | undefined} */
const betOn = (played, spot) => played?.bets.find((bet) => bet.spot === spot);

/** @type {(played: SettledSeat, spot: Spot) => number} */
export const stakedOn = (played, spot) => betOn(played, spot)?.staked ?? 0;

/**
 * What the bet on a spot won or lost, if one was made.
 * @param {SettledSeat | null} played
 * @param {Spot} spot
 */
export function netOn(played, spot) {
  const bet = betOn(played, spot);
  return bet && bet.returned - bet.staked;
}

/**
 * All that came back to the wallet, stakes included.
 * @param {SettledSeat} played
 */
export const returnedTo = ({ bets }) => bets.reduce((sum, { returned }) => sum + returned, 0);
