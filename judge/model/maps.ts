/** The value under `key`, which is made and kept the first time. A `WeakMap` will do too. */
export function getOrCreate<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  create: () => NoInfer<Value>,
): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}
