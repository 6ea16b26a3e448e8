"""Attempts for an interactive judge: a right solution's recorded lines, and damaged copies of them.

Every Python 2 judge is seeded, so the same lines must get the same replies, byte for byte.
"""

import re
import subprocess
import sys

from damage import variants
from trial import ADAPTER_FOLDER, ENVIRONMENT, HERE, Outcome

DAMAGES_PER_SET = 12
SOLUTIONS = HERE.parent / "sweep" / "solutions"
SET_COUNTS = {"lollipop_shop": 1, "pottery_lottery": 1, "zillionim": 3}


def replay(command, lines):
    run = subprocess.run(command, input=lines, capture_output=True, env=ENVIRONMENT)
    return run.returncode, run.stderr.decode("ascii", "replace"), run.stdout


def record(judge_command, solution):
    pipes = {"stdout": subprocess.PIPE, "env": ENVIRONMENT}
    with subprocess.Popen(judge_command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, **pipes) as judge:
        with subprocess.Popen([sys.executable, solution], stdin=judge.stdout, **pipes) as player:
            lines = []
            for line in player.stdout:
                lines.append(line)
                judge.stdin.write(line)
                judge.stdin.flush()
        judge.communicate()
    return b"".join(lines)


def learn_gopher_counts(judge_command, rng):
    """go_gophers has no solution here, but its rejection of a case lists that case's gophers."""
    lines = b""
    while True:
        lines += b"".join(b"%d\n" % rng.randint(1, 10**6) for _ in range(500))
        _, rejection, _ = replay(judge_command, lines)
        gophers = re.search(r"\[(.*?)\]", rejection)[1].split(",")
        lines += b"%d\n" % -len(gophers)
        if replay(judge_command, lines)[0] == 0:
            return lines


def bare(judge_command, lines):
    code, errors, said = replay(judge_command, lines)
    crashed = re.search(r"^(Traceback|JUDGE_ERROR)", errors, re.MULTILINE)
    return Outcome("crashed" if crashed else "rejected" if code else "accepted", errors[-200:], said)


def adapted(python, script, set_index, lines, scratch):
    command = [python, ADAPTER_FOLDER / "adapter.py", "interact", script, set_index, "-", "-", scratch]
    code, errors, said = replay(command, lines)
    if code == 43:
        return Outcome("rejected", scratch.joinpath("judgemessage.txt").read_text(), said)
    return Outcome("accepted" if code == 42 else "judge error", errors, said)


def trials(script, pythons, rng, scratch):
    name = script.parents[2].name
    for set_index in map(str, range(SET_COUNTS.get(name, 2))):
        command = [pythons[0], "-B", script, set_index]
        right = learn_gopher_counts(command, rng) if name == "go_gophers" else record(command, SOLUTIONS / f"{name}.py")
        for damage, lines in variants(right, DAMAGES_PER_SET, rng):
            outcomes = [adapted(python, script, set_index, lines, scratch) for python in pythons]
            yield f"set {set_index}, {damage}", bare(command, lines), outcomes
