"""The interface of the site's test framework, with decorators and in the old function style."""
import signal
import sys

import kata_report as report


class AssertException(Exception):
    """Ends a block after a failure that has been reported."""


class _Overrun(BaseException):
    pass


def _check(holds, explain, allow_raise=False, values=None):
    if holds:
        return report.passed()
    report.failed(explain(), values)
    if allow_raise:
        raise AssertException()


def _explain(message, pattern, *values):
    def explain():
        fact = pattern % tuple(map(report.shown, values))
        return fact if message is None else "%s: %s" % (message, fact)

    return explain


def expect(passed=None, message=None, allow_raise=False):
    _check(passed, lambda: message or "The value is not true", allow_raise)


def assert_equals(actual, expected, message=None, allow_raise=False):
    explain = _explain(message, "%s should equal %s", actual, expected)
    _check(actual == expected, explain, allow_raise, (actual, expected))


def assert_not_equals(actual, expected, message=None, allow_raise=False):
    _check(not actual == expected, _explain(message, "%s should not equal %s", actual, expected), allow_raise)


def assert_approx_equals(actual, expected, margin=1e-9, message=None, allow_raise=False):
    error = abs((actual - expected) / (1.0 * max(abs(actual), abs(expected), 1)))
    explain = _explain(message, "%s should be %s, within an absolute or relative %s", actual, expected, margin)
    _check(error < margin, explain, allow_raise, (actual, expected))


def _raises(function, exception):
    try:
        function()
    except _Overrun:
        raise
    except BaseException as error:
        return error if isinstance(error, exception) else None


def expect_error(message, function, exception=Exception):
    expect(_raises(function, exception) is not None, message)


def expect_no_error(message, function, exception=BaseException):
    error = _raises(function, exception)
    _check(error is None, _explain(message, "raised %s", error))


def pass_():
    report.passed()


def fail(message):
    report.failed(message)


def _run(function):
    """Says whether the function came to its end."""
    try:
        function()
        return True
    except AssertException:
        return False
    except Exception:
        report.raised(*sys.exc_info())
        return False


# The old style opens blocks and never closes them. These are such, or are about to get their function.
_statements = []


def _close_statements(tags=("IT", "DESCRIBE")):
    while _statements and _statements[-1] in tags:
        _statements.pop()
        report.complete()


def _block(tag, closes):
    def block(message, before=None, after=None):
        _close_statements(closes)
        report.begin(tag, message)
        _statements.append(tag)

        def decorate(function):
            _statements[-1:] = [None]
            if before:
                before()
            _run(function)
            if after:
                after()
            _close_statements()
            _statements.pop()
            report.complete()

        return decorate

    return block


describe = _block("DESCRIBE", closes=("IT", "DESCRIBE"))
it = _block("IT", closes=("IT",))


def timeout(sec):
    def overrun(_signal, _frame):
        raise _Overrun()

    def set_alarm(seconds):
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, overrun)
            signal.setitimer(signal.ITIMER_REAL, seconds)

    def decorate(function):
        started = report.clock()
        set_alarm(sec)
        try:
            in_time = not _run(function) or report.clock() - started <= sec
        except _Overrun:
            in_time = False
        finally:
            set_alarm(0)
        expect(in_time, "It took more than its %s seconds" % sec)

    return decorate
