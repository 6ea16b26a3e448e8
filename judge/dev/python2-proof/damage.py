"""Seeded changes to a right output: most make it wrong, some only make it look different."""

import re

# Among them, each spelling of a number that Python 2 and Python 3 read differently.
ODD_TOKENS = [
    *b"0 -1 1 2 0.5 1e200 nan inf 0x10 007 x ? IMPOSSIBLE POSSIBLE JUDGE_ERROR! Case".split(),
    *(b"9" * 30, b"9" * 30 + b"L", b"9" * 5000, b"", b"\0", b"\xff", "\N{ARABIC-INDIC DIGIT ONE}".encode()),
]
ODD_SPACES = [b"\t", b"\r", b"\x0b", b"\x0c", b"\x1c", b"\x1f", b"\x85", b"\xa0", b"\xc2\xa0", b"\n", b"  "]
TOKEN = rb"(?<!\S)(?!Case\s|#\d+:)\S+"


def replacing(pattern, change):
    def damage(text, rng):
        match = re.compile(pattern).search(text, rng.randrange(len(text) + 1)) or re.search(pattern, text)
        return text[: match.start()] + change(match[0], rng) + text[match.end() :] if match else text

    return damage


def shuffled(parts, rng):
    return rng.sample(parts, len(parts))


def with_one_character_copied(token, rng):
    place = rng.randrange(len(token))
    return token[:place] + bytes([rng.choice(token)]) + token[place + 1 :]


DAMAGES = {
    "integer off by one": replacing(rb"(?<![#\d])\d{1,99}", lambda n, rng: b"%d" % (int(n) + rng.choice((-1, 1)))),
    "digit changed": replacing(rb"(?<=[\d.])\d", lambda _, rng: b"%d" % rng.randrange(10)),
    "odd token": replacing(TOKEN, lambda _, rng: rng.choice(ODD_TOKENS)),
    "odd prefix": replacing(TOKEN, lambda token, rng: rng.choice((b"+", b"-", b"0", b"+ ", b"0_")) + token),
    "odd suffix": replacing(TOKEN, lambda token, rng: token + rng.choice((b"L", b".0", b"_0", b" 1", b"e0"))),
    "odd space": replacing(rb"\s", lambda space, rng: rng.choice(ODD_SPACES) + rng.choice((b"", space))),
    "token dropped": replacing(TOKEN, lambda *_: b""),
    "character copied": replacing(TOKEN, with_one_character_copied),
    "characters shuffled": replacing(TOKEN, lambda token, rng: bytes(shuffled(token, rng))),
    "tokens shuffled": replacing(TOKEN + rb"( \S+)+", lambda line, rng: b" ".join(shuffled(line.split(), rng))),
    "line dropped": replacing(rb"(?m)^.*\n", lambda *_: b""),
    "line doubled": replacing(rb"(?m)^.*\n", lambda line, _: line * 2),
    "lines swapped": replacing(rb"(?m)^(.*\n){2}", lambda lines, _: b"".join(lines.splitlines(True)[::-1])),
    "case replaced": replacing(
        rb"(?s)(?<=\d:).+?(?=\nCase|\Z)", lambda _, rng: rng.choice((b"", b" IMPOSSIBLE", b"\nIMPOSSIBLE", b" 0"))
    ),
    "cut short": lambda text, rng: text[: rng.randrange(len(text) + 1)],
    "line added": lambda text, rng: text + rng.choice(ODD_TOKENS) + b"\n",
    "empty": lambda *_: b"",
    "other letter case": lambda text, _: text.swapcase(),
    "CRLF": lambda text, _: text.replace(b"\n", b"\r\n"),
}


def variants(text, count, rng):
    """The text itself and up to `count` distinct damaged copies, each with the damage's name."""
    found = {text: "unchanged"}
    for name in (shuffled(list(DAMAGES), rng) * count)[:count]:
        found.setdefault(DAMAGES[name](text, rng), name)
    return [(name, damaged) for damaged, name in found.items()]
