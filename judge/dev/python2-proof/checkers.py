"""Attempts for a checker: the official answer to each test, and damaged copies of it."""

from damage import variants
from trial import run_batch

DAMAGES_PER_SAMPLE = 300
DAMAGES_PER_SECRET_SET = 12

# For these two, no file of the archive is a right attempt. Each entry is an input, an answer and an attempt.
OWN_TESTS = {
    "equal_sums": (b"1\n5 1 2 3 10 13\n", b"Case #1: Possible\n", b"Case #1:\n1 2 10\n13\n"),
    "program_within_a_program": (
        b"1\n2\n",
        b"30 150000 -1000000 1000000\n",
        b"Case #1: 3\n0 0 -> E 1 1\n1 0 -> E 2 1\n2 0 -> R\n",
    ),
}


def tests(problem):
    """Each test's name, input, answer, right attempt, and how many damaged attempts to try."""
    pairs = [(path, path.with_suffix(".ans")) for path in sorted(problem.glob("data/**/*.in"))]
    if not problem.joinpath("data/sample").exists():
        inputs = sorted(problem.glob("problem_statement/*_input.txt"))
        pairs += [(path, path.with_name(path.name.replace("_input", "_output"))) for path in inputs]
    for test_input, answer in pairs:
        # proper_shuffle's checker refuses its own sample, under any Python.
        is_secret = "secret" in test_input.relative_to(problem).parts
        if answer.exists() and (is_secret or problem.name != "proper_shuffle"):
            count = DAMAGES_PER_SECRET_SET if is_secret else DAMAGES_PER_SAMPLE
            official = answer.read_bytes()
            yield test_input.relative_to(problem), test_input.read_bytes(), official, official, count
    if problem.name in OWN_TESTS:
        yield "own test", *OWN_TESTS[problem.name], DAMAGES_PER_SAMPLE


def prepare(problem, rng, scratch):
    """Writes the files of every attempt, and returns the attempts' labels and paths."""

    def saved(name, content):
        scratch.joinpath(name).write_bytes(content)
        return str(scratch / name)

    labels, jobs = [], []
    for number, (name, test_input, answer, right, count) in enumerate(tests(problem)):
        files = [saved(f"{number}.in", test_input), saved(f"{number}.ans", answer)]
        for damage, attempt in variants(right, count, rng):
            labels.append(f"{name}, {damage}")
            jobs.append([*files, saved(f"{len(jobs)}.out", attempt)])
    return labels, jobs


def trials(script, pythons, rng, scratch):
    labels, jobs = prepare(script.parents[2], rng, scratch)
    adapted = [run_batch(python, "adapted", script, jobs) for python in pythons]
    return zip(labels, run_batch(pythons[0], "bare", script, jobs), zip(*adapted))
