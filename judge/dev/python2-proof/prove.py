"""Shows that the Python 2 scripts of Google's archive judge alike under Python 2.7 and under the layer.

Every attempt goes to the bare script under Python 2.7, and to the adapter under each given Python.
"""

import argparse
import collections
import pathlib
import random
import sys
import tempfile

sys.dont_write_bytecode = True

import checkers
import judges
from trial import ADAPTER_FOLDER, agrees_with_bare, run_batch

sys.path.insert(0, str(ADAPTER_FOLDER))

from script import Script


def python2_scripts(archive, only):
    for path in sorted(archive.glob("*/*/*/*/output_validators/validator/*.py*")):
        if Script(str(path)).dialect == 2 and (not only or path.parents[2].name in only):
            yield path


def compare(trials, counts):
    """Counts the trials and yields a line for each that went wrong."""
    for label, bare, (reference, *layered) in trials:
        counts[reference.verdict] += 1
        counts["bare script crashed"] += bare.verdict == "crashed"
        counts["worded differently"] += any(other.message != reference.message for other in layered)
        alike = all(other.verdict == reference.verdict and other.said == bare.said for other in [reference, *layered])
        if not (alike and agrees_with_bare(bare, reference)):
            yield f"{label}: {[outcome[:2] for outcome in (bare, reference, *layered)]}"
    for verdict in ("accepted", "rejected"):
        if not counts[verdict]:
            yield f"no attempt was {verdict}"


def compare_unit_tests(script, pythons, counts):
    if not any(word in script.read_text() for word in ("UnitTests()", "Test()")):
        return
    counts["with unit tests"] += 1
    endings = [run_batch(python, "unit-tests", script, [[]])[0] for python in pythons]
    counts["unit tests pass"] += all(ending.verdict == "accepted" for ending in endings)
    if len({ending.verdict for ending in endings}) > 1:
        yield f"unit tests: {endings}"


def describe(counts):
    return ", ".join(f"{count} {name}" for name, count in sorted(counts.items()) if count)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=pathlib.Path, help="a copy of google/coding-competitions-archive")
    parser.add_argument("python2", help="a real Python 2.7")
    parser.add_argument("python3", nargs="+", help="each Python 3 to run the layer on")
    parser.add_argument("--only", nargs="+", metavar="FOLDER", help="the names of some problems' folders")
    options = parser.parse_args()
    pythons = [options.python2, *options.python3]
    scripts = list(python2_scripts(options.archive.resolve(), options.only))
    if not scripts:
        parser.error(f"found no Python 2 script in {options.archive}; give the folder that holds codejam/")

    totals = {"checkers": collections.Counter(), "judges": collections.Counter()}
    failed = 0
    for script in scripts:
        problem = script.parents[2]
        kind = judges if "interactive" in (problem / "problem.yaml").read_text() else checkers
        counts = collections.Counter()
        with tempfile.TemporaryDirectory() as scratch:
            trials = kind.trials(script, pythons, random.Random(problem.name), pathlib.Path(scratch))
            faults = [*compare(trials, counts), *compare_unit_tests(script, pythons, counts)]
        heading = f"{'DIFFERS' if faults else 'same':8}{problem.name}: {describe(counts)}"
        print(heading, *faults, sep="\n    ", flush=True)
        totals[kind.__name__].update(counts, scripts=1)
        failed += bool(faults)
    for name, counts in totals.items():
        print(f"{name}: {describe(counts)}")
    print(f"{len(scripts) - failed} of {len(scripts)} scripts judge alike.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
