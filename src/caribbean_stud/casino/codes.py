"""Codes that people copy by hand: a player's lasting one, and a table's short one."""

import re
import unicodedata

# Crockford's base 32, which leaves out the letters that pass for digits.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISTAKEN = str.maketrans("OILU", "011V")
_GROUP = 4

LENGTH = 20
"""Five bits a letter."""

# None can be taken for another, and with no vowel they spell no word.
_SHORT_LETTERS = "3479CDFGHJKMNPQRTVWX"
SHORT_LENGTH = 7

# What a Korean keyboard types, by the keys that were pressed.
_HANGUL = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖㅘㅙㅚㅝㅞㅟㅢ"
_PRESSED = [*"QWERTYUIOPASDFGHJKLZXCVBNMQWERTOP", "HK", "HO", "HL", "NJ", "NP", "NL", "ML"]
_JAMO_NAME = re.compile(r"HANGUL \w+ (.+)")
_KEYS = {
    unicodedata.name(jamo).split()[-1]: keys for jamo, keys in zip(_HANGUL, _PRESSED, strict=True)
}


def new_code(random: bytes) -> str:
    code = "".join(_LETTERS[byte % len(_LETTERS)] for byte in random)
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def new_short_code(random: bytes) -> str:
    """No letter comes twice running, which some Korean keyboards would join into one."""
    number, code = int.from_bytes(random), ""
    while len(code) < SHORT_LENGTH:
        letters = _SHORT_LETTERS.replace(code[-1:], "")
        number, nth = divmod(number, len(letters))
        code += letters[nth]
    return code


def bare(typed: str) -> str:
    """The same text for a code in any case, width and spacing, and from a Korean keyboard."""
    keys = "".join(map(_keys_of, unicodedata.normalize("NFKD", typed)))
    return re.sub(r"[\W_]", "", keys).upper().translate(_MISTAKEN)


def _keys_of(letter: str) -> str:
    """Unicode names a jamo alike wherever it stands in a syllable, and a cluster by its parts."""
    jamo = _JAMO_NAME.fullmatch(unicodedata.name(letter, ""))
    return "".join(_KEYS.get(part, letter) for part in jamo[1].split("-")) if jamo else letter
