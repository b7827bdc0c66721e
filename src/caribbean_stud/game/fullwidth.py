"""Text as keyboards produce it."""

# Not NFKC, which would also read ② as 2 and 10² as 102.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\xa0\u3000", "  "
)


def narrowed(text: str) -> str:
    """The text with an Asian keyboard's full-width forms, and no-break spaces, made ASCII."""
    return text.translate(_NARROW)
