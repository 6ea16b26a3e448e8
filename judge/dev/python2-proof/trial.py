"""What one attempt came to under one Python."""

import collections
import json
import os
import pathlib
import subprocess

HERE = pathlib.Path(__file__).resolve().parent
ADAPTER_FOLDER = HERE.parents[1] / "check" / "google"

# PYTHONUNBUFFERED and its like would hide faults that a user would meet.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}

# The verdict is accepted, rejected, "judge error" or, for a bare script, crashed.
# `said` is all that an interactive judge wrote to the solution.
Outcome = collections.namedtuple("Outcome", "verdict message said", defaults=[b""])


def agrees_with_bare(bare, adapted):
    """A bare script's crash is no verdict, so the adapter may make of it anything but an acceptance."""
    return adapted.verdict != "accepted" if bare.verdict == "crashed" else adapted.verdict == bare.verdict


def run_batch(python, mode, script, jobs):
    command = [python, "-B", HERE / "batch.py", ADAPTER_FOLDER, mode, script]
    outcomes = subprocess.check_output(command, input=json.dumps(jobs), text=True, env=ENVIRONMENT)
    return [Outcome(*pair) for pair in json.loads(outcomes)]
