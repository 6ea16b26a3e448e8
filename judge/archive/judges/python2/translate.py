"""Turns Python 2 source into a Python 3 syntax tree of the same meaning, on the same line numbers.

First the text is respelled, just enough for Python 3's parser to find where things end:

    print a, b            __print__ = None, a, b
    print >> log, a       __print__ = log, a
    def f((x, y), z):     def f(*__packed__: [(x, y), z]):

Then the tree is rewritten to call the helpers in `runtime`.
"""

import ast
import re

OLD_SYNTAX = re.compile(
    r"""
      \#.* | '''(?:\\[\s\S]|[^\\])*?''' | \"""(?:\\[\s\S]|[^\\])*?\"""
    | '(?:\\[\s\S]|[^\\'])*' | "(?:\\[\s\S]|[^\\"])*"
    | (?P<print>\bprint\b[ \t]*) (?: (?P<chevron>>>[ \t]*) | (?P<bare>(?=[\r\n;\#]|\Z)) )?
    | (?P<head>\bdef\ \w+)\( (?P<packed>(?:[\w\s,]*,\s*)?\([\w\s,()]*) \):
    """,
    re.VERBOSE,
)
PRINT_FUNCTION = re.compile(r"^from __future__ import .*\bprint_function\b", re.MULTILINE)
TRUE_DIVISION = re.compile(r"^from __future__ import .*\bdivision\b", re.MULTILINE)
NUMBER_READERS = {"int": "__to_int__", "long": "__to_int__", "float": "__to_float__"}


def respell(source):
    print_is_statement = not PRINT_FUNCTION.search(source)

    def replacement(match):
        if match["packed"]:
            return f"{match['head']}(*__packed__: [{match['packed']}]):"
        if not (match["print"] and print_is_statement):
            return match[0]
        if match["chevron"]:
            return "__print__ = "
        return "__print__ = None, ''" if match["bare"] is not None else "__print__ = None, "

    return OLD_SYNTAX.sub(replacement, source)


def is_name(node, *names):
    return isinstance(node, ast.Name) and node.id in names


def load(name, place):
    return ast.copy_location(ast.Name(name, ast.Load()), place)


def call(helper, place, *arguments):
    return ast.copy_location(ast.Call(load(helper, place), list(arguments), []), place)


def number_reader(node):
    """`int` is replaced only where it is called, so that it stays a type everywhere else."""
    return load(NUMBER_READERS[node.id], node) if is_name(node, *NUMBER_READERS) else node


class Rewriter(ast.NodeTransformer):
    def __init__(self, source):
        self.floors_division = not TRUE_DIVISION.search(source)
        self.lines = source.encode().splitlines()

    def visit(self, node):
        """Children first, so that no rule has to descend by itself."""
        self.generic_visit(node)
        rule = getattr(self, "rewrite_" + type(node).__name__, None)
        return (rule and rule(node)) or node

    def rewrite_BinOp(self, node):
        if isinstance(node.op, ast.Div) and self.floors_division:
            return call("__divide__", node, node.left, node.right)

    def rewrite_AugAssign(self, node):
        if isinstance(node.op, ast.Div) and self.floors_division:
            fields = dict(ast.iter_fields(node.target), ctx=ast.Load())
            current = ast.copy_location(type(node.target)(**fields), node)
            return ast.copy_location(ast.Assign([node.target], call("__divide__", node, current, node.value)), node)

    def rewrite_Assign(self, node):
        if is_name(node.targets[0], "__print__"):
            values = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
            last_line = self.lines[node.end_lineno - 1][: node.end_col_offset]
            ends_line = ast.copy_location(ast.Constant(not last_line.endswith(b",")), node)
            return ast.copy_location(ast.Expr(call("__print__", node, ends_line, *values)), node)

    def rewrite_FunctionDef(self, node):
        rest = node.args.vararg
        if rest and rest.arg == "__packed__":
            pattern, rest.annotation = rest.annotation, None
            for part in ast.walk(pattern):
                part.ctx = ast.Store()
            node.body.insert(0, ast.copy_location(ast.Assign([pattern], load("__packed__", node)), node))

    def rewrite_ClassDef(self, node):
        node.decorator_list.append(load("__with_special_methods__", node))

    def rewrite_Attribute(self, node):
        if node.attr == "message" and isinstance(node.ctx, ast.Load):
            return call("__message_of__", node, node.value)

    def rewrite_For(self, node):
        if isinstance(node.iter, ast.Call) and is_name(node.iter.func, "set") and node.iter.args:
            node.iter = call("__in_set_order__", node.iter, *node.iter.args)

    rewrite_comprehension = rewrite_For

    def rewrite_Call(self, node):
        node.func = callee = number_reader(node.func)
        if is_name(callee, "map"):
            node.args[0] = number_reader(node.args[0])
        if not isinstance(callee, ast.Attribute) or node.args:
            return None
        if callee.attr == "splitlines":
            return call("__splitlines__", node, callee.value)
        if callee.attr in ("keys", "values", "items"):
            return call("__list__", node, node)
        if callee.attr in ("iterkeys", "itervalues", "iteritems"):
            callee.attr = callee.attr.removeprefix("iter")


def translate(source, path):
    respelled = respell(source)
    return Rewriter(respelled).visit(ast.parse(respelled, path))
