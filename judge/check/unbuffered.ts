/**
 * A launcher under which what a program prints through C's stdio or in Python needs no flush. stdbuf preloads a
 * library, which AddressSanitizer must be told to allow.
 */
export const UNBUFFERED = [
  '/bin/sh',
  '-c',
  'ASAN_OPTIONS="$ASAN_OPTIONS:verify_asan_link_order=0" PYTHONUNBUFFERED=1 exec stdbuf -o0 "$@"',
  'sh',
];
