/** In code points, of up to four bytes each: most file systems allow 255 bytes. */
const LONGEST = 50;
const PLAIN = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_.-]*[\p{L}\p{M}\p{N}])?$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])(\.|$)/i;

/** Whether this is one file's or folder's name on every system, and needs no quotes in a shell. */
export function isPlainName(name: string): boolean {
  return [...name].length <= LONGEST && PLAIN.test(name) && !WINDOWS_DEVICE.test(name);
}

/** A plain name for any text: `A/B: Ω?` gives `a-b-ω`. */
export function slugOf(title: string): string {
  const words = title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const slug = [...(words ?? ['problem']).join('-')].slice(0, LONGEST).join('').replace(/-$/, '');
  return WINDOWS_DEVICE.test(slug) ? `${slug}-problem` : slug;
}
