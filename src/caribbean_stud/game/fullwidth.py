"""Text as keyboards produce it."""

import re
import unicodedata

_JAMO = re.compile("[\u1100-\u11ff]+")

# Not NFKC, which would also read ② as 2 and 10² as 102.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\xa0\u3000", "  "
)


def narrowed(text: str) -> str:
    """The text with an Asian keyboard's full-width forms, and no-break spaces, made ASCII.

    Hangul that a Mac has taken apart into letters is put together again.
    """
    if text.isascii():
        return text
    return _JAMO.sub(lambda run: unicodedata.normalize("NFC", run[0]), text.translate(_NARROW))
