import type en from "../en/pocket";

export default {
  downloading: (done) => `게임을 내려받는 중(처음 한 번만): ${done}`,
  starting: "시작하는 중…",
  lost: "게임을 시작하지 못했습니다. 연결이 끊겼거나 메모리가 부족할 수 있습니다.",
  title: "이 기기에서",
  offline: {
    preparing: "네트워크 없이 쓸 수 있도록 준비하는 중…",
    ready: "이제 네트워크 없이도 쓸 수 있습니다.",
    insecure:
      "HTTPS 주소가 아니어서 브라우저가 게임을 보관하지 않습니다. 네트워크가 있어야 열립니다.",
    refused:
      "이 브라우저는 게임을 보관하지 않아 네트워크가 있어야 열립니다. 비공개 모드일 수 있습니다.",
    failed: "아직 네트워크 없이는 쓸 수 없습니다. 연결되면 다시 준비합니다.",
  },
  install: "홈 화면에 추가",
  byHand: "설치하려면 브라우저의 메뉴나 공유 버튼에서 ‘홈 화면에 추가’를 고르세요.",
  about:
    "칩과 기록, 연습 진도는 이 브라우저에만 있습니다. 파일로 저장해 두거나 다른 기기로 옮길 수 있습니다.",
  save: "파일로 저장",
  load: "파일 불러오기",
  replace: {
    title: "이 파일을 불러올까요?",
    warning: "지금 있는 칩과 기록, 연습 진도가 파일의 내용으로 바뀝니다.",
    first: "지금 것 먼저 저장",
    confirm: "불러오기",
    cancel: "취소",
  },
} satisfies typeof en;
