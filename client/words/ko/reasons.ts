import type en from "../en/reasons";

export default {
  reasons: {
    prize: "잭팟 상금을 받는 패입니다. 폴드하면 상금도 사라집니다.",
    ahead: "이 패는 콜하면 평균적으로 이득입니다.",
    loses_less: "이 패는 평균적으로 이득은 아니지만, 폴드해서 앤티를 잃는 것보다는 낫습니다.",
    holds_up_card: "A-K에 딜러의 오픈 카드와 같은 숫자가 있어, 딜러가 페어일 확률이 낮습니다.",
    queen_or_jack: "오픈 카드가 A나 K일 때, Q나 J가 있으면 딜러의 A-K를 자주 이깁니다.",
    high_kickers: "A-K-Q에 네 번째 카드도 딜러의 오픈 카드보다 높습니다.",
    weak_ace_king: "이 오픈 카드를 상대로 앤티의 2배를 더 걸기에는 약한 A-K입니다.",
    below_ace_king: "A-K보다 낮은 패는 딜러가 퀄리파이하면 반드시 집니다.",
    exception_call: "간단한 규칙으로는 폴드지만, 정확히 계산하면 콜이 낫습니다.",
    exception_fold: "간단한 규칙으로는 콜이지만, 정확히 계산하면 폴드가 낫습니다.",
  },
  draws: {
    straight_flush: "스트레이트 플러시까지 한 장 남았고, 플러시만 되어도 이득입니다.",
    flush: "플러시까지 한 장 남아, 교체 비용을 낼 가치가 있습니다.",
    open_straight: "두 가지 숫자로 스트레이트가 되어, 교체 비용을 낼 가치가 있습니다.",
    inside_straight: "한 가지 숫자로 스트레이트가 되고, 페어만 나와도 콜할 만합니다.",
    nothing: "새 카드로 패가 좋아질 가능성이 교체 비용보다 큽니다.",
  },
} satisfies typeof en;
