"""Runs one of Google's scripts inside this process, where a crash and `sys.exit(1)` can be told apart."""

import os
import re
import sys
import warnings

from verdict import JudgeError

ON_PYTHON_2 = sys.version_info[0] == 2

# The file's ending does not tell, and most Python 2 scripts are valid Python 3 syntax.
PYTHON_2_MARK = re.compile(r"\b(file|xrange)\(|\b__future__\b")


def read_bytes(path):
    with open(path, "rb") as source:
        return source.read()


def as_on_linux(data):
    """On Windows a program's "\\n" comes out as "\\r\\n", which Google's scripts would hold against it."""
    return data.replace(os.linesep.encode(), b"\n")


class Output(object):
    """Stands in for a script's stdout or stderr."""

    def __init__(self):
        self.pieces = []
        self.write = self.pieces.append

    def flush(self):
        pass

    def lines(self):
        return [line for line in "".join(self.pieces).split("\n") if line.strip()]


class Crash(object):
    """An exception that a script let escape, and the script's own frames under it, outermost first."""

    def __init__(self, path, error, trace):
        self.error = error
        self.frames = []
        line = 0
        while trace:
            if trace.tb_frame.f_code.co_filename == path:
                self.frames.append(trace.tb_frame)
                line = trace.tb_lineno
            trace = trace.tb_next
        self.summary = "%s at line %d: %s" % (type(error).__name__, line, error)


class Script(object):
    def __init__(self, path):
        self.path = path
        source = read_bytes(path)
        self.source = source if ON_PYTHON_2 else source.decode("utf-8", "replace")
        self.dialect = 2 if PYTHON_2_MARK.search(self.source) else 3
        self.translated = self.dialect == 2 and not ON_PYTHON_2
        self.code = None

    def decoder(self):
        """The function from bytes to this script's text. It never fails, so the script judges bad bytes."""
        if self.translated:
            from python2.text import decode

            return decode
        return str if ON_PYTHON_2 else lambda data: data.decode("ascii", "surrogateescape")

    def compile(self):
        if self.dialect == 3 and ON_PYTHON_2:
            raise JudgeError("This is a Python 3 script. Run the adapter with python3.")
        # Newer versions of Python warn about "\s" and the like.
        warnings.simplefilter("ignore")
        try:
            if self.translated:
                from python2.translate import translate

                return compile(translate(self.source, self.path), self.path, "exec", dont_inherit=True)
            return compile(self.source, self.path, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise JudgeError("Cannot be read as Python %d: %s." % (self.dialect, error))

    def run(self, arguments, names, stdout, stderr):
        """Runs the script as a program, with `names` as its globals. Returns its exit code or a Crash."""
        self.code = self.code or self.compile()
        names["__name__"] = "__main__"
        if self.translated:
            from python2.runtime import BUILTINS

            names["__builtins__"] = BUILTINS
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        saved = sys.argv, sys.stdout, sys.stderr
        sys.argv, sys.stdout, sys.stderr = [self.path] + arguments, stdout, stderr
        try:
            exec(self.code, names)
            return 0
        except SystemExit as stop:
            return stop.code or 0
        except Exception:
            return Crash(self.path, *sys.exc_info()[1:])
        finally:
            sys.argv, sys.stdout, sys.stderr = saved
