/** Numbers the answers. One that starts with a line break begins below its `Case #n:`. */
export function formatAnswers(answers: readonly string[]): string {
  return answers
    .map((answer, index) => `Case #${index + 1}:${answer.startsWith('\n') ? '' : ' '}${answer}`)
    .join('\n');
}

/** A whole input: the number of cases, then each of them. */
export function formatInput(cases: readonly string[]): string {
  return [cases.length, ...cases].join('\n');
}
