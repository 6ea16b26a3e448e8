"""The built-in names that a translated script sees: Python 2's own, and the helpers that `translate` calls."""

import builtins
import functools
import math
import operator
import sys
import types

from .set_order import in_set_order
from .text import splitlines, to_float, to_int


def divide(left, right):
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def print_statement(ends_line, stream, *values):
    # After a trailing comma Python 2 holds the space back until more follows; no reader can tell.
    (stream or sys.stdout).write(" ".join(map(str, values)) + ("\n" if ends_line else " "))


def message_of(owner):
    if isinstance(owner, BaseException) and not hasattr(owner, "message"):
        return owner.args[0] if len(owner.args) == 1 else ""
    return owner.message


def with_special_methods(cls):
    """Python 3 ignores `__cmp__` and `__nonzero__`."""
    if "__nonzero__" in vars(cls):
        cls.__bool__ = lambda self: bool(self.__nonzero__())
    if "__cmp__" in vars(cls):
        for name in ("__lt__", "__le__", "__eq__", "__ne__", "__ge__", "__gt__"):
            if name not in vars(cls):
                setattr(cls, name, lambda self, other, test=getattr(operator, name): test(self.__cmp__(other), 0))
    return cls


def filter_eagerly(test, items):
    kept = list(filter(test, items))
    return "".join(kept) if isinstance(items, str) else tuple(kept) if isinstance(items, tuple) else kept


def round_half_away(number):
    fraction, whole = math.modf(number)
    return whole + math.copysign(abs(fraction) >= 0.5, number)


def import_module(name, *details):
    if name == "random":
        from .seeded import as_module

        return as_module()
    module = __import__(name, *details)
    return types.SimpleNamespace(**vars(module), gcd=math.gcd) if name == "fractions" else module


BUILTINS = {
    **vars(builtins),
    "__import__": import_module,
    "cmp": lambda left, right: (left > right) - (left < right),
    "filter": filter_eagerly,
    "long": int,
    "map": lambda function, *lists: list(map(function, *lists)),
    "range": lambda *bounds: list(range(*bounds)),
    "reduce": functools.reduce,
    "round": round_half_away,
    # Python 3.12 began to correct the rounding errors of a sum of floats.
    "sum": lambda values, start=0: functools.reduce(operator.add, values, start),
    "xrange": range,
    "zip": lambda *lists: list(zip(*lists)),
    "__divide__": divide,
    "__in_set_order__": in_set_order,
    "__list__": list,
    "__message_of__": message_of,
    "__print__": print_statement,
    "__splitlines__": splitlines,
    "__to_float__": to_float,
    "__to_int__": to_int,
    "__with_special_methods__": with_special_methods,
}
