"""Tells a rejection of the solution from a failure of the judge.

Throughout the adapter, a verdict is None (accepted), a reason (rejected) or a raised JudgeError.
"""

import re

LONGEST_MESSAGE = 1000

# The scripts report their own faults through the same channel as the solution's, in these words.
# Only the start of a message counts, since the rest may quote the solution's output.
SELF_BLAME = re.compile(
    r"""(_utils_\w+\(\)\ found\ an\ error:\ |(Error\ in\ c|C)ase\ \#\d+:\ )?
    ( JUDGE_ERROR | INTERNAL_ERROR | BAD! | \[WARNING\] | Bug\ in\ | The\ judge\ failed
    | Our\ output\ is | Output\ grid\ is\ not | Attempt\ (grid\ )?(is\ )?correct\ for
    | Invalid\ generator\ output | Error\ in\ I/?O\ generator | Expected\ output\ is
    | Wrong\ answer:\ the\ reference | First\ line\ of\ input | Format\ of\ board )""",
    re.VERBOSE,
)


class JudgeError(Exception):
    """No fair verdict can be given."""


def refuse_self_blame(messages):
    for index, message in enumerate(messages):
        if SELF_BLAME.match(message):
            raise JudgeError("The script found a fault on its own side: " + " ".join(messages[index:]))


def printable(text):
    """One bounded line of ASCII, with the bytes of a solution's other characters spelled out."""
    line = re.sub(r"\s*\n\s*", " ", text.strip(" \n"))
    shown = re.sub(r"[^ -~]", lambda odd: "\\x%02x" % (ord(odd.group()) & 0xFF), line[:LONGEST_MESSAGE])
    return shown + ("..." if len(line) > LONGEST_MESSAGE else "")
