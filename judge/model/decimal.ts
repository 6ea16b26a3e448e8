/** A number as packages and checkers write it. `Number()` alone would also take hex, `Infinity` and nothing at all. */
export const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
