"""A player's lasting code, made to be written on paper and typed back."""

import re
import unicodedata

# Crockford's base 32, which leaves out the letters that pass for digits.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISTAKEN = str.maketrans("OILU", "011V")
_GROUP = 4

LENGTH = 20
"""Five bits a letter."""


def new_code(random: bytes) -> str:
    code = "".join(_LETTERS[byte % len(_LETTERS)] for byte in random)
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def bare(typed: str) -> str:
    """The same text for a code in any case, width and spacing."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper().translate(_MISTAKEN)
