import type en from "../en/player";

export default {
  offer: { why: "휴대폰을 잃어버려도 칩을 지키세요.", yes: "코드 받기", later: "나중에" },
  code: {
    title: "내 복구 코드",
    about: (name) =>
      `복구 코드가 있으면 휴대폰이나 게임 주소가 바뀌어도 ${name} 님의 칩을 그대로 되찾을 수 있습니다.`,
    make: "코드 받기",
    exists:
      "이미 받은 코드가 있고, 다시 볼 수는 없습니다. 새로 만들면 이전 코드는 쓸 수 없게 됩니다.",
    replace: "새 코드 만들기",
    keep: "지금 적어 두거나 화면을 캡처하세요. 이번 한 번만 보여 드립니다.",
    replaced: "이전 코드는 이제 쓸 수 없습니다.",
    use: "첫 화면의 ‘전에 해 보셨나요?’에 입력하면 됩니다. 코드를 아는 사람은 누구나 내 칩으로 플레이할 수 있습니다.",
    copy: "복사",
    copied: "복사했습니다.",
    copyYourself: "코드를 선택해 두었습니다. 직접 복사하세요.",
  },
  back: {
    title: "전에 해 보셨나요?",
    label: "내 복구 코드",
    next: "다음",
    wrong: "맞는 코드가 없습니다. 한 글자씩 확인해 주세요. 가장 최근에 받은 코드만 쓸 수 있습니다.",
    none: "코드가 없나요? 아직 로그인된 기기가 있다면 테이블 메뉴에서 ‘다른 기기로’를 누르세요. 운영자에게 링크를 받아도 됩니다.",
  },
  claim: {
    title: (name) => `${name} 님으로 계속할까요?`,
    already: (name) => `이 브라우저는 이미 ${name} 님입니다`,
    about: "칩과 자리, 카드를 이 브라우저로 가져옵니다.",
    replaces: (name, chips) =>
      `이 브라우저는 지금 ${name} 님(칩 ${chips})으로 되어 있습니다. 칩은 합쳐지지 않고, 나중에 로그아웃하면 다시 ${name} 님으로 돌아갑니다.`,
    codeFirst: (name) => `${name} 님의 코드 먼저 받기`,
    keep: (browsers) => `다른 브라우저 ${browsers}곳의 로그인 유지`,
    otherwise: "잃어버렸거나 빌린 기기라면 선택하지 마세요. 그 기기에서 로그아웃됩니다.",
    confirm: "계속하기",
    cancel: "취소",
    failed: "쓸 수 없는 링크입니다",
  },
  out: {
    title: "로그아웃",
    noCode: (name) =>
      `아직 복구 코드가 없습니다. 먼저 받아 두지 않으면 ${name} 님으로 돌아오지 못할 수 있습니다.`,
    playing: "테이블에 건 칩이 있습니다. 돌아오지 않으면 그 판은 시간 초과로 처리됩니다.",
    anyway: "코드 없이 로그아웃",
  },
  departed: {
    title: "로그아웃되었습니다",
    why: (name) =>
      `${name} 님이 로그아웃했거나 다른 브라우저로 옮겨 갔습니다. 칩은 그대로 남아 있습니다.`,
    otherTitle: (name) => `지금은 ${name} 님입니다`,
    otherWhy: (name) =>
      `이 브라우저를 쓰던 ${name} 님이 로그아웃했거나 다른 브라우저로 옮겨 갔습니다. 칩은 그대로 남아 있습니다.`,
    seen: "확인",
  },
} satisfies typeof en;
