// Code that follows a script and wraps its public functions, or the methods of its class. Only the outermost call's
// result is spoilt, so the solution still works within. `CHANGES_ARGUMENT` says that the result is the first argument.

export const PYTHON = `
def _spoilt(value):
    if hasattr(value, "val"):
        value.val += 1
        return value
    if isinstance(value, (bool, int, float, str)):
        return not value if isinstance(value, bool) else value + "?" if isinstance(value, str) else value + abs(value) + 1
    items = list(value or [0])
    return items[:-1] + [_spoilt(items[-1])]
def _spoiling(method, depth=[0]):
    def call(self, *args):
        depth[0] += 1
        value = method(self, *args)
        depth[0] -= 1
        if depth[0] or (value is None and IS_DESIGN): return value
        if not CHANGES_ARGUMENT: return _spoilt(value)
        if isinstance(args[0], list): args[0][:] = _spoilt(args[0])
        else: _spoilt(args[0])
    return call
for _name in NAMES: setattr(OWNER, _name, _spoiling(getattr(OWNER, _name)))
`;

export const JAVASCRIPT = `
;{
  const spoilt = (value) => {
    if (typeof value === 'boolean') return !value;
    if (typeof value === 'string') return value + '?';
    if (typeof value === 'bigint') return value + 1n;
    if (typeof value === 'number') return value + Math.abs(value) + 1;
    if (value && 'val' in value) return Object.assign(value, { val: value.val + 1 });
    const items = [...(value ?? [])];
    return [...items.slice(0, -1), spoilt(items.at(-1) ?? 0)];
  };
  let depth = 0;
  const spoiling = (method) => function (...args) {
    depth++;
    const value = method.apply(this, args);
    if (--depth > 0 || (value === undefined && IS_DESIGN)) return value;
    if (!CHANGES_ARGUMENT) return spoilt(value);
    if (args[0]) Object.assign(args[0], spoilt(args[0]));
  };
  WRAPPINGS
}`;

export const RUBY = `
SPOILT = lambda do |value|
  case value
  when true, false then !value
  when String then value + '?'
  when Numeric then value + value.abs + 1
  when Array, nil then value.to_a[0...-1] + [SPOILT[value.to_a.last || 0]]
  else value.tap { value.val += 1 }
  end
end
$depth = 0
OWNER.prepend(Module.new do
  NAMES.each do |name|
    define_method(name) do |*args|
      $depth += 1
      value = super(*args)
      next value if ($depth -= 1) > 0
      next SPOILT[value] unless CHANGES_ARGUMENT == 1

      args[0].is_a?(Array) ? args[0].replace(SPOILT[args[0]]) : SPOILT[args[0]]
    end
  end
end)
`;
