"""Python 2's byte strings, and the numbers it reads from them."""

import re

SPACE = "[ \t-\r]*"
# Python 2 allows a space after the sign, and no underscores.
INTEGER = re.compile(f"{SPACE}([-+]?){SPACE}([0-9]+){SPACE}")
SEPARATOR = re.compile("[\x1c-\x1f]")


def decode(data):
    """One character per byte. Bytes that only Unicode takes for spaces, digits or letters become surrogates."""
    return SEPARATOR.sub(lambda byte: chr(0xDC00 + ord(byte[0])), data.decode("ascii", "surrogateescape"))


def splitlines(text):
    """Python 3 would also split at a form feed or a vertical tab."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]


def to_int(value=0):
    if type(value) is not str or value.isdigit():
        return int(value)
    match = INTEGER.fullmatch(value)
    if not match:
        raise ValueError(f"invalid literal for int() with base 10: {value[:200]!r}")
    return int(match[1] + match[2])


def to_float(value=0.0):
    if type(value) is str and "_" in value:
        raise ValueError(f"invalid literal for float(): {value[:200]}")
    return float(value)
