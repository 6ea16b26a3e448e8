const STRING_OR_LONG_INTEGER = /"(?:\\.|[^"\\])*"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;

/** Undefined if it is not JSON. Long integers go through `integerOf`, as doubles would lose their last digits. */
export function parseExactJson(json: string, integerOf: (digits: string) => unknown = BigInt): unknown {
  try {
    if (!/\d{16}/.test(json)) return JSON.parse(json);
    const marked = json.replace(STRING_OR_LONG_INTEGER, (found) =>
      found.startsWith('"') ? found : `"\\u0000${found}"`,
    );
    return JSON.parse(marked, (_key, value) =>
      typeof value === 'string' && value.startsWith('\0') && /^-?\d+$/.test(value.slice(1))
        ? integerOf(value.slice(1))
        : value,
    );
  } catch {
    return undefined;
  }
}
