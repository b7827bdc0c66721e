import type en from "../en/host";

export default {
  title: "테이블 설정",
  badge: "방장",
  min_ante: "최소 앤티",
  max_ante: "최대 앤티",
  betting_seconds: "베팅 시간",
  deciding_seconds: "결정 시간",
  seconds: (seconds) => `${seconds}초`,
  note: "바뀐 한도는 아직 아무도 베팅하지 않은 라운드부터 적용됩니다. 제한 시간은 두 사람 이상일 때만 흐릅니다.",
  steep: (ante, chips) =>
    `새로 온 사람의 칩은 ${chips}입니다. 앤티가 ${ante}이면 콜해서 질 경우 다섯 판도 버티지 못합니다.`,
  setAnyway: (ante) => `${ante} 적용`,
  keep: (ante) => `${ante} 유지`,
  coach: "코치 허용",
  fixed: "토너먼트가 끝날 때까지 한도는 바꿀 수 없고, 코치는 끄기만 할 수 있습니다.",
  people: "플레이어",
  remove: {
    button: "내보내기",
    label: (name) => `${name} 내보내기`,
    sure: (name) =>
      `${name} 님을 내보낼까요? 진행 중인 패는 시간 초과로 처리되고, 다시 들이기 전에는 앉을 수 없습니다.`,
  },
  free: {
    button: "자리 비우기",
    label: (name) => `${name} 자리 비우기`,
    sure: (name) =>
      `응답이 없는 ${name} 님의 자리를 비울까요? 테이블을 연 사람이라, 돌아오면 다시 방장이 됩니다.`,
  },
  wouldEnd: (name) => `${name} 님이 빠지면 참가자가 부족해 토너먼트가 끝나고, 되돌릴 수 없습니다.`,
  end: "토너먼트 끝내기",
  removed: "내보낸 플레이어",
  readmit: "다시 들이기",
  readmitLabel: (name) => `${name} 다시 들이기`,
  cancel: "취소",
  bots: "컴퓨터 플레이어",
  aboutBots: "최소 앤티만 걸고, 사람이 오면 자리를 비켜 줍니다.",
  addBot: "컴퓨터 플레이어 추가",

  leave: {
    title: "이번 판부터 마무리하세요",
    against: "vs",
    why: (ante) => `걸어 둔 앤티는 ${ante}입니다. 폴드하면 앤티를 잃습니다.`,
    call: (price) => `${price} 콜하고 나가기`,
    fold: "폴드하고 나가기",
    stay: "계속하기",
    midway: "토너먼트에서 나갈까요?",
    playsOn: "나간 뒤에도 최소 앤티로 자동 진행됩니다. 같은 링크로 돌아올 수 있습니다.",
    anyway: "나가기",
  },

  move: {
    title: "다른 기기로",
    about:
      "이름, 칩, 자리와 카드를 다른 휴대폰이나 브라우저로 옮깁니다. 링크는 10분 안에 한 번만 쓸 수 있습니다.",
    warning: "링크를 연 사람이 내 자리에서 플레이합니다. 단체 채팅방에는 올리지 마세요.",
    hosting: "지금 방장이므로, 방장 권한도 그 기기로 넘어갑니다.",
    holding: "진행 중인 패도 그 기기에 보입니다. 옮기는 동안에도 제한 시간은 흐릅니다.",
    how: "다른 휴대폰으로 찍거나 그 기기에서 링크를 여세요.",
    link: "내 링크",
  },
} satisfies typeof en;
