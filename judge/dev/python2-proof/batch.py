"""Runs one script on many attempts in one process, under Python 2 or 3: `batch.py ADAPTER_FOLDER MODE SCRIPT`."""

import json
import runpy
import sys

adapter_folder, mode, path = sys.argv[1:]
sys.path.insert(0, adapter_folder)

import checker
from script import Output, Script, read_bytes
from verdict import JudgeError, printable

script = Script(path)


def bare(test_input, answer, attempt):
    """The script's own main program on real files, with nothing of the adapter in between."""
    sys.argv = [path, test_input, attempt, answer]
    sys.stdout = sys.stderr = Output()
    try:
        runpy.run_path(path, run_name="__main__")
    except SystemExit as stop:
        return "rejected" if stop.code else "accepted", ""
    except Exception as error:
        return "crashed", repr(error)
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    return "accepted", ""


def adapted(*files):
    try:
        rejection = checker.check(script, *map(read_bytes, files))
    except JudgeError as error:
        return "judge error", printable(str(error))
    return ("accepted", "") if rejection is None else ("rejected", printable(rejection))


def unit_tests():
    ending = script.run(["-2"], {"raw_input": sys.stdin.readline}, Output(), Output())
    return ("accepted", "") if ending == 0 else ("crashed", getattr(ending, "summary", ending))


run = {"bare": bare, "adapted": adapted, "unit-tests": unit_tests}[mode]
json.dump([run(*job) for job in json.load(sys.stdin)], sys.stdout)
