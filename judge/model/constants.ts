/** Replaces `{{name}}` and `{{name.variant}}` as Kattis packages do. An unknown name stays as it is. */
export function fillConstants(text: string, constants: Record<string, string>): string {
  return text.replace(/\{\{([\w.]+)\}\}/g, (whole, name: string) =>
    Object.hasOwn(constants, name) ? (constants[name] ?? whole) : whole,
  );
}
