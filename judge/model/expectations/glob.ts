function toRegExp(glob: string): RegExp {
  // No name in a package has a space, so one in a glob is only layout.
  const escaped = glob.replace(/\s|\/$/g, '').replace(/[\\^$.|?+()[\]]/g, '\\$&');
  let pattern = escaped.replaceAll('*', '[^/]*');
  // The innermost braces first, so that they may nest.
  for (const braces = /\{([^{}]*)\}/; braces.test(pattern); ) {
    pattern = pattern.replace(braces, (_, choices: string) => `(?:${choices.replaceAll(',', '|')})`);
  }
  return new RegExp(`^${pattern.replace(/[{}]/g, '\\$&')}(/|$)`);
}

/** The format's globs have `*` and `{a,b}` alone, and match a path or any folder above it. */
export function globMatcher(glob: string): (path: string) => boolean {
  const pattern = toRegExp(glob);
  return (path) => pattern.test(path);
}
