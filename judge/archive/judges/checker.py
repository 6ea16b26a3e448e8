"""Gets a verdict from a checker, whose main program sets `result = FindError(...)` and then prints it."""

from script import Crash, Output
from verdict import JudgeError, refuse_self_blame

# What code raises on data of a shape that it did not expect. Other exceptions point at the code itself.
BAD_DATA_ERRORS = (LookupError, ValueError, AssertionError, OverflowError)


class TextFile(object):
    def __init__(self, text):
        self.read = lambda: text


def run(script, test_input, answer, attempt):
    """The checker's verdict, or the Crash that kept it from one."""
    decode = script.decoder()
    files = {"input": test_input, "attempt": attempt, "answer": answer}

    def open_file(name):
        return TextFile(decode(files[name]))

    names = {"open": open_file, "file": open_file}
    output = Output()
    ending = script.run(["input", "attempt", "answer"], names, output, output)

    # The variable is surer than the printout: three checkers crash while printing it, three garble it.
    if names.get("result"):
        refuse_self_blame([names["result"]])
        return names["result"]
    if isinstance(ending, Crash):
        return ending
    refuse_self_blame(output.lines())
    if ending != 0 or "result" not in names:
        raise JudgeError("The checker ended with exit %s and no verdict. %s" % (ending, " ".join(output.lines())))
    return None


def case_prefix(crash):
    numbers = [frame.f_locals["case_num"] for frame in crash.frames if "case_num" in frame.f_locals]
    return "Case #%s: " % numbers[0] if numbers else ""


def check(script, test_input, answer, attempt):
    verdict = run(script, test_input, answer, attempt)
    if not isinstance(verdict, Crash):
        return verdict
    # A checker that accepts the official answer to the same input can only have tripped over the attempt.
    if isinstance(verdict.error, BAD_DATA_ERRORS) and run(script, test_input, answer, answer) is None:
        return "%sMalformed output: the checker reads the official answer but not this one (%s)." % (
            case_prefix(verdict),
            verdict.summary,
        )
    raise JudgeError("The checker crashed: " + verdict.summary)
