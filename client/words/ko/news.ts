import type en from "../en/news";

export default {
  label: "알림",
  undo: "되돌리기",
  limits: (range) => `이제 앤티는 ${range}입니다.`,
  nextLimits: (range) => `다음 라운드부터 앤티는 ${range}입니다.`,
  betting_seconds: (seconds) => `이제 베팅 시간은 ${seconds}초입니다.`,
  deciding_seconds: (seconds) => `이제 결정 시간은 ${seconds}초입니다.`,
  coachOn: "방장이 코치를 허용했습니다.",
  coachOff: "방장이 코치를 껐습니다.",
  paused: "방장이 게임을 잠시 멈췄습니다.",
  resumed: "게임을 다시 시작합니다.",
  unattended: {
    playing: "방장의 응답이 없어, 앉은 사람 누구나 재개할 수 있습니다.",
    waiting: "방장의 응답이 없어, 앉은 사람 누구나 시작할 수 있습니다.",
    finished: "방장의 응답이 없어, 앉은 사람 누구나 재대결을 열 수 있습니다.",
  },
  rematch: "재대결 참가자를 모으고 있습니다.",
  started: (hands, chips) => `${hands} 승부 시작! 칩은 모두 ${chips}입니다.`,
  endedEarly: "남은 참가자가 부족해 토너먼트가 끝났습니다.",
  added: (name) => `${name} 님이 들어왔습니다.`,
  they: {
    host: (name) => `이제 ${name} 님이 방장입니다.`,
    removed: (name) => `${name} 님을 내보냈습니다.`,
    readmitted: (name) => `${name} 님을 다시 들였습니다.`,
    left: (name) => `${name} 님이 테이블을 떠났습니다.`,
    broke: (name) => `${name} 님이 칩이 모자라 탈락했습니다.`,
  },
  you: {
    host: "방장이 되었습니다.",
    removed: "방장이 테이블에서 내보냈습니다.",
    readmitted: "방장이 다시 들어오게 했습니다.",
    left: "자리를 비운 사이 자리가 정리되었습니다.",
    broke: "칩이 모자라 탈락했습니다.",
  },
  pause: {
    theirs: "방장이 게임을 잠시 멈췄습니다. 5분 뒤에는 누구나 재개할 수 있습니다.",
    yours: "잠시 멈췄습니다. 5분 뒤에는 다른 사람도 재개할 수 있습니다.",
    anyone: "멈춘 지 5분이 지나, 앉은 사람 누구나 재개할 수 있습니다.",
  },
} satisfies typeof en;
