/** C++23 goes by its draft's name, which clang before 17 needs and every later compiler still takes. */
export function cppStandardFlag(year: number): string {
  return `-std=gnu++${year === 23 ? '2b' : year}`;
}
