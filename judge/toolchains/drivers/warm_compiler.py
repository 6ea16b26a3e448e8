"""Runs the judge's own scripts about a source without starting Python again. It reads and answers as WarmCompiler.java does.

Each script runs in a fork, so that none sees what an earlier one did. This runs under both Pythons.
"""

import binascii
import os
import sys

NOT_RUN = 2
compiled = {}


def script_and_arguments(words):
    """Any other flag of the interpreter could change the answer."""
    if words[:2] == ["-S", "-c"]:
        return words[2], words[1:2] + words[3:]
    if words[:3] == ["-S", "-E", "-B"]:
        with open(words[3]) as script:
            return script.read(), words[3:]
    return None, []


def exit_code(script, arguments):
    if script not in compiled:
        compiled[script] = compile(script, arguments[0], "exec")
    if os.fork() > 0:
        return os.wait()[1]
    os.dup2(2, 1)
    sys.argv = arguments
    try:
        exec(compiled[script], {"__name__": "__main__", "__file__": arguments[0]})
        os._exit(0)
    except SystemExit as ending:
        os._exit(1 if ending.code else 0)
    finally:
        os._exit(NOT_RUN)


for line in iter(sys.stdin.readline, ""):
    request = binascii.a2b_base64(line)
    script, arguments = script_and_arguments((request if str is bytes else request.decode("utf-8")).split("\0"))
    sys.stdout.write("%d\n" % (NOT_RUN if script is None or exit_code(script, arguments) else 0))
    sys.stdout.flush()
