"""What Korean players call the hands, so that a rules file may call them that too."""

from caribbean_stud.game.hands import Category

_NAMES = {
    Category.HIGH_CARD: "노페어 하이카드 탑",
    Category.PAIR: "원페어 페어",
    Category.TWO_PAIR: "투페어",
    Category.THREE_OF_A_KIND: "트리플 쓰리카드 스리카드 쓰리오브어카인드 스리오브어카인드",
    Category.STRAIGHT: "스트레이트",
    Category.FLUSH: "플러시",
    Category.FULL_HOUSE: "풀하우스",
    Category.FOUR_OF_A_KIND: "포카드 포오브어카인드",
    Category.STRAIGHT_FLUSH: "스트레이트플러시 스티플",
    Category.ROYAL_FLUSH: "로열플러시 로열스트레이트플러시 로티플",
}
KOREAN_HANDS = {name: str(hand) for hand, names in _NAMES.items() for name in names.split()}


def in_english(key: str) -> str:
    """The key of the hand that this names in Korean, however it is spaced, or else itself."""
    spelled = key.replace("_", "").replace("로얄", "로열").replace("플러쉬", "플러시")
    return KOREAN_HANDS.get(spelled, key)
