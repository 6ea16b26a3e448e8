"""Reports the tests of unittest and pytest."""
import os
import sys

import kata_report as report


def run_unittest(module):
    import unittest

    state = {"asserted": False, "values": None}

    def observed(name, method):
        def assertion(case, *args, **options):
            state["asserted"] = True
            try:
                return method(case, *args, **options)
            except AssertionError:
                state["values"] = args[:2] if name.endswith(("Equal", "Equals")) and "Not" not in name else None
                raise

        return assertion

    for name, method in list(vars(unittest.TestCase).items()):
        if name.startswith(("assert", "failIf", "failUnless")):
            setattr(unittest.TestCase, name, observed(name, method))

    class Result(unittest.TestResult):
        def startTest(self, test):
            state.update(asserted=False, values=None)
            report.begin("DESCRIBE", type(test).__name__)
            report.begin("IT", test.id().split(".")[-1])

        def stopTest(self, test):
            report.complete()
            report.complete()

        def addSuccess(self, test):
            if state["asserted"]:
                report.passed()

        def addError(self, test, error):
            report.raised(*error, values=state["values"])

        addFailure = addError

        def addSubTest(self, test, subtest, error):
            if error:
                self.addError(test, error)

        def addSkip(self, test, reason):
            report.send("SKIPPED", reason)

        def addUnexpectedSuccess(self, test):
            report.failed("It passed, and was expected to fail")

    unittest.defaultTestLoader.loadTestsFromModule(module).run(Result())


def run_pytest(path, supplied):
    import pytest

    class Plugin:
        values = None

        def pytest_sessionstart(self):
            sys.stdout = report.stdout

        def pytest_collection_modifyitems(self, items):
            for item in items:
                for name, value in supplied.items():
                    vars(item.module).setdefault(name, value)

        def pytest_runtest_logstart(self, nodeid):
            self.values, self.asserted = None, False
            report.begin("IT", nodeid.split("::", 1)[-1])

        def pytest_runtest_logfinish(self):
            report.complete()

        def pytest_assertion_pass(self):
            self.asserted = True
            # Once is enough: pytest explains each assertion that it tells of, which is slow.
            sys.modules["_pytest.assertion.util"]._assertion_pass = None

        def pytest_assertrepr_compare(self, op, left, right):
            self.values = (left, right) if op == "==" else None

        def pytest_exception_interact(self, call):
            error = call.excinfo.value
            error = error.__cause__ if isinstance(error, pytest.Collector.CollectError) and error.__cause__ else error
            kind = AssertionError if isinstance(error, pytest.fail.Exception) else type(error)
            report.raised(kind, error, error.__traceback__, self.values)

        @pytest.hookimpl(hookwrapper=True)
        def pytest_runtest_makereport(self, item):
            outcome = (yield).get_result()
            if outcome.skipped:
                report.send("SKIPPED")
            elif outcome.passed and outcome.when == "call" and (self.asserted or checks_by_call):
                report.passed()

    with open(path, "rb") as file:
        source = file.read()
    checks_by_call = any(word in source for word in (b"raises", b".assert", b"assert_", b"fail("))
    # The project's own settings may ask for plugins that are not here, and pytest's cached code lacks our hook.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.pycache_prefix = os.getcwd()
    options = "-s -p no:cacheprovider -o enable_assertion_pass_hook=true --import-mode=importlib"
    folder = os.path.dirname(path)
    arguments = options.split() + ["-c", os.devnull, "--rootdir", folder, "--confcutdir", folder]
    # pytest's own report goes to the stream that it finds at its start.
    sys.stdout = open(os.devnull, "w")
    status = pytest.main(arguments + [path], [Plugin()])
    if status not in (0, 5) and not report.has_failed:
        report.send("ERROR", "pytest ended with status %d" % status)
