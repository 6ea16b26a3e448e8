"""driver.py SOURCE SIGNATURE_FILE [RESULTS_FILE]. functions/wire.ts and results.ts describe what it reads and writes."""
import json
import os
import re
import sys
import time

SITE_MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
SITE_RECURSION_LIMIT = 550000


def site_imports(code):
    """As on the site, a module's own name hides its function of that name, and built-ins hide all."""
    modules = SITE_MODULES.split()
    lines = ["from %s import *" % name for name in modules + ["builtins", "typing"]]
    lines += ["import " + ", ".join(modules), "from collections import Counter, OrderedDict"]
    if re.search(r"\bSorted(List|Dict|Set|KeyList)\b", code):
        lines.append("try: from sortedcontainers import *\nexcept ImportError: pass")
    return "\n".join(lines)


def node_class(node):
    names = ["val"] + node["fields"]

    def __init__(self, *values, **named):
        given = dict(zip(names, values), **named)
        self.val = given.get("val", given.get("x", 0))
        for field in node["fields"]:
            link = given.get(field)
            setattr(self, field, [] if link is None and node["hasLists"] else link)

    return type(node["name"], (), {"__init__": __init__})


def load(source, signature):
    sys.path[0] = os.path.dirname(source)
    module = type(sys)("solution")
    module.__file__ = source
    sys.modules["solution"] = module
    with open(source, "rb") as file:
        code = file.read()
    if signature["region"]:
        first, last = signature["region"]
        code = b"\n" * (first - 1) + b"\n".join(code.splitlines()[first - 1 : last])
    if signature["isOnSite"]:
        exec(site_imports(code.decode("latin-1")), vars(module))
        sys.setrecursionlimit(SITE_RECURSION_LIMIT)
    vars(module).update((node["name"], node_class(node)) for node in signature["nodes"] if node["isSupplied"])
    exec(compile(code, source, "exec"), vars(module))
    return vars(module)


def find_function(scope, name):
    snake_case = re.sub(r"(?<=[a-z0-9])([A-Z])", r"_\1", name).lower()
    found = scope.get(snake_case, scope.get(name))
    return found if callable(found) else sys.exit("The solution defines no function %s." % snake_case)


def find_decoder(trip, scope, encoder):
    if encoder is None:
        return scope[trip["decoder"]]
    return getattr(encoder if trip["sharesObject"] else type(encoder)(), trip["decoder"])


def make_table(rows, node, scope):
    table = [scope[node["name"]](row[0]) for row in rows]
    for each, row in zip(table, rows):
        for field, places in zip(node["fields"], row[1:]):
            linked = [table[place] for place in places]
            setattr(each, field, linked if node["hasLists"] else linked[0] if linked else None)
    return table


def with_nodes(value, tables):
    if isinstance(value, list):
        return [with_nodes(item, tables) for item in value]
    return tables[value["$node"][0]][value["$node"][1]] if isinstance(value, dict) and "$node" in value else value


def rows_from(root, node, table):
    given = {id(each): place for place, each in enumerate(table)}
    met, places, rows = [root], {id(root): 0}, []
    for each in met:
        rows.append([given.get(id(each), -1), each.val])
        for field in node["fields"]:
            link = getattr(each, field)
            linked = [other for other in ((link or []) if node["hasLists"] else [link]) if other is not None]
            for other in linked:
                if places.setdefault(id(other), len(met)) == len(met):
                    met.append(other)
            rows[-1].append([places[id(other)] for other in linked])
    return rows


def to_json(value, signature, tables):
    def plain(inner):
        for at, node in reversed(list(enumerate(signature["nodes"]))):
            if all(hasattr(inner, field) for field in ["val"] + node["fields"]):
                return {"$table": at, "$rows": rows_from(inner, node, tables[at])}
        # NumPy's arrays and numbers compare as the lists and numbers that they hold.
        if hasattr(inner, "tolist"):
            return inner.tolist()
        if signature["isOnSite"] and hasattr(inner, "__iter__"):
            return list(inner)
        raise TypeError("the result holds a %s" % type(inner).__name__)

    return json.dumps(value, separators=(",", ":"), allow_nan=False, default=plain)


def crash():
    """The trace starts in the solution."""
    import traceback

    kind, error, trace = sys.exc_info()
    while trace.tb_next and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)
    sys.exit(1)


def drive(source, signature, calls):
    """Yields the milliseconds and the fields of each call."""
    scope = load(source, signature)
    first, instance = signature["methods"][0], None
    target = scope[first["owner"]] if first["owner"] else find_function(scope, first["name"])
    for place, rows, args in calls:
        method = signature["methods"][place]
        tables = [make_table(each, node, scope) for each, node in zip(rows, signature["nodes"])]
        args = with_nodes(args, tables) if tables else args
        started, ended = time.perf_counter(), None
        try:
            if method["kind"] == "constructor":
                instance = value = target(*args)
            elif method["kind"] == "function":
                value = target(*args)
            else:
                holder = instance if signature["arrangement"] == "design" else target()
                value = getattr(holder, method["name"])(*args)
            if "roundTrip" in signature:
                if value is args[0] and value and not isinstance(value, str):
                    raise TypeError("%s returns its argument, and no string" % method["name"])
                value = find_decoder(signature["roundTrip"], scope, method["owner"] and holder)(value)
            ended = time.perf_counter()
            is_unused = method["returns"]["base"] == "void" or signature["result"] == "argument"
            values = [None if is_unused else value] + ([] if signature["result"] == "returned" else args[:1])
            fields = [to_json(each, signature, tables) for each in values]
        except Exception as error:
            if signature["isOnSite"] and ended is None:
                raise
            fields = ["! " + " ".join(("%s: %s" % (type(error).__name__, error)).split())]
        yield ((ended or time.perf_counter()) - started) * 1000, fields


def main(source, signature_path, results_path=None):
    # What the solution has printed must survive its being stopped.
    sys.stdout.reconfigure(line_buffering=True)
    with open(signature_path, encoding="utf-8") as file:
        signature = json.load(file)
    calls = [json.loads(line) for line in sys.stdin.buffer if line.strip()]
    results = open(results_path, "w", encoding="utf-8", newline="\n") if results_path else sys.stdout
    try:
        for milliseconds, fields in drive(source, signature, calls):
            print(milliseconds, *fields, sep="\t", file=results, flush=True)
    except Exception:
        # A debugger wants the exception where it was raised.
        if "pdb" in sys.modules:
            raise
        crash()


if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
# An exported package starts it without arguments, and adds a main of its own.
if sys.argv[1:]:
    main(*sys.argv[1:])
