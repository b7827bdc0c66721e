import { choose } from "../../language.js";

const en = {
  name: "One hand",
  title: "Call or fold?",
  lede: "Tap your five cards and the dealer’s up card, or type them.",
  cards: "Your cards",
  up: "Up card",
  deck: "The deck",
  takeBack: (card = "") => `Take back the ${card}`,
  clear: "Clear",
  needs: "Give five cards and the up card. Ranks alone will do, like AKJ83.",
  stakes: "Ante and side bets",
  call: (price = "") => `Call ${price}`,
  plays: { call: "Call", fold: "Fold", swap: "Swap" },
  marks: { call: "C", fold: "F", swap: "S" },
  swap: (card = "") => `Swap ${card}`,
  worth: (ante = "") => `On average, at an ante of ${ante}`,
  withPrize: "The jackpot prize that a fold gives up is counted. The other side bets are not.",
  suits: (play = "", cards = "", up = "") =>
    `Suits can change this. With ${cards} against ${up}: ${play}.`,
  flush: (play = "") => `If your five cards are all of one suit, they are a flush: ${play}.`,
  ifYouCall: "If you call",
  ends: { win: "Win", no_qualify: "Dealer does not qualify", push: "Push", lose: "Lose" },
  others: "Against every up card",
  held: "In your hand",
  suit: "Suit",
  sides: "Side bets",
  prize: "Jackpot prize",
};

/** @type {typeof en} */
const ko = {
  name: "패 물어보기",
  title: "콜일까, 폴드일까?",
  lede: "내 카드 다섯 장과 딜러의 오픈 카드를 누르거나 입력하세요.",
  cards: "내 패",
  up: "오픈 카드",
  deck: "카드 고르기",
  takeBack: (card) => `${card} 빼기`,
  clear: "지우기",
  needs: "다섯 장과 오픈 카드를 골라 주세요. AKJ83처럼 숫자만 적어도 됩니다.",
  stakes: "앤티와 사이드 베팅",
  call: (price) => `콜 ${price}`,
  plays: { call: "콜", fold: "폴드", swap: "교체" },
  marks: { call: "콜", fold: "폴", swap: "교" },
  swap: (card) => `${card} 교체`,
  worth: (ante) => `앤티 ${ante}일 때의 기댓값`,
  withPrize: "폴드하면 잃는 잭팟 상금을 포함했습니다. 다른 사이드 베팅은 뺀 값입니다.",
  suits: (play, cards, up) =>
    `무늬에 따라 달라집니다. 내 패 ${cards}, 오픈 카드 ${up}이면 ${play}입니다.`,
  flush: (play) => `다섯 장의 무늬가 모두 같다면 플러시이므로 ${play}입니다.`,
  ifYouCall: "콜했을 때",
  ends: { win: "승리", no_qualify: "딜러 노 퀄리파이", push: "푸시", lose: "패배" },
  others: "오픈 카드별 최선의 선택",
  held: "내가 가진 카드",
  suit: "무늬",
  sides: "사이드 베팅",
  prize: "잭팟 상금",
};

export const words = choose({ en, ko });
