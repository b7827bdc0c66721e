import type english from "../en/result";

export default {
  end: {
    wins: (name) => `${name} 우승!`,
    shared: "공동 우승!",
    over: "토너먼트 종료",
    chart: "판마다의 칩",
    rematch: "재대결",
    change: "참가자 바꾸기",
    waiting: "방장이 재대결을 시작할 수 있습니다. 5분 뒤에는 누구나 할 수 있습니다.",
    join: "재대결 참가",
    share: "공유",
    shareTitle: "결과 공유",
    link: "이 결과의 주소",
    lasting: "이 링크로 결과를 언제든 볼 수 있고, 테이블로는 이어지지 않습니다.",
    picture: "결과 이미지",
    save: "이미지 저장",
    hold: "저장되지 않으면 이미지를 길게 누르세요.",
    play: "캐리비안 스터드 하러 가기",
  },
  honours: {
    best_hand: "최고의 패",
    biggest_win: "가장 크게 딴 판",
    luckiest: "최고의 행운",
    best_decisions: "최고의 판단",
    luck: (chips) => `운으로 ${chips}`,
    right: (right, of) => `${of}번 중 ${right}번 정답`,
  },
} satisfies typeof english;
