/**
 * Why a play is best, in one sentence, for each `reason` that the server's advice can give.
 * Each speaks only of this hand: under some house rules, any rule of thumb is wrong.
 */

export default {
  reasons: {
    prize: "This hand wins a jackpot prize, and folding would give it up.",
    ahead: "Calling with this hand wins money on average.",
    loses_less: "This hand does not win on average, but a fold loses more: the whole ante.",
    holds_up_card: "You have ace-king and match the up card, so the dealer is less likely to pair.",
    queen_or_jack: "With an ace or king showing, your queen or jack beats many ace-king hands.",
    high_kickers: "You have ace-king-queen, and your fourth card beats the up card.",
    weak_ace_king: "This ace-king is too weak against that up card to risk two more antes.",
    below_ace_king: "Below ace-king, you lose to every dealer who qualifies.",
    exception_call: "The rules of thumb say fold, but the exact count favours a call.",
    exception_fold: "The rules of thumb say call, but the exact count favours a fold.",
  },
  draws: {
    straight_flush: "You are one card from a straight flush, and a plain flush pays too.",
    flush: "You are one card from a flush, and that chance is worth the fee.",
    open_straight: "Either of two ranks makes a straight, and that is worth the fee.",
    inside_straight: "One rank makes a straight, and a pair may be enough to call with.",
    nothing: "A new card improves this hand often enough to be worth the fee.",
  },
};
