// Cuts what was seen down to what is promised. Of wording and measurements, that is only the type.

const WORDING = 'message error detail judging';
const MEASURED = 'cpuMs wallMs memoryMb callMs startupMs runsMs medianMs wallMedianMs minMs maxMs spread';
const DERIVED = 'headroom versusBaseline typicalMs slowest suggestedTimeLimitMs buildBytes downloadBytes';
const VARIES = new Set(`${WORDING} ${MEASURED} ${DERIVED}`.split(' '));
const SENTENCES = new Set(['hints', 'notes', 'warnings']);
/** Whether these are null or empty depends on the cache or on the machine's load. */
const ONLY_PRESENT = new Set(['buildMs', 'outliers', 'growth', 'projection']);

function typeOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, 1).map(typeOf);
  if (typeof value !== 'object') return `<${typeof value}>`;
  return value && Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, typeOf(inner)]));
}

export function pinned(seen: unknown, home: string): unknown {
  function replace(this: object, key: string, value: unknown) {
    const isBuildTime = key === 'wallMs' && 'language' in this;
    if (ONLY_PRESENT.has(key) || isBuildTime) return '<present>';
    if (SENTENCES.has(key) && Array.isArray(value) && value.every((text) => typeof text === 'string'))
      return '<strings>';
    const isLimit = key === 'memoryMb' && 'timeMs' in this;
    const isEventText = key === 'text' && 'type' in this;
    const isScalingPoints = key === 'points' && 'growth' in this;
    if (isEventText || isScalingPoints || (VARIES.has(key) && !isLimit)) return typeOf(value);
    return typeof value === 'string' ? value.replaceAll(home, '<home>') : value;
  }
  // The first round trip drops the keys whose value is undefined.
  return JSON.parse(JSON.stringify(JSON.parse(JSON.stringify(seen)), replace));
}
