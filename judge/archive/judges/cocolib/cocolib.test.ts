import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, run } from '../../../dev/testing/pythons.ts';

const headers = 'recruiting/arena/problem_dev/cocolib/cc';

// Each checker wants the number that the input gives, after the word YES.
const cpp = `#include "${headers}/judges/custom_judge.h"
#include "${headers}/judges/extended_judge_output.h"
using namespace cocolib;
struct Echo : StreamingCustomJudge<int, int> {
  int ReadCaseInput(LenientReader& reader) override { return reader.ReadL(Int); }
  int ReadCaseOutput(const int&, LenientReader& reader) override {
    const auto [word, numbers] = reader.ReadL(Str, List(Int("N", 1, 9), 1));
    Assert(word == "yes", "Expected YES");
    return numbers[0];
  }
  void VerifyCaseOutput(const int& wanted, const int& got) override { Assert(got == wanted, "Not ", wanted); }
  void JudgeCase(const int&, const int&, const int&) override {}
};
COCOLIB_MULTIPLE_CASES_MAIN(Echo)`;

const java = `import cocolib.*;
import cocolib.constraints.StringConstraint;
import java.io.IOException;
public class Echo implements CustomJudgeInterface<Integer, Integer> {
  public static void main(String[] args) { new Echo().runCustomJudgeMultipleCases(args); }
  public Integer readCaseInput(Reader reader) throws IOException { return reader.readInt(); }
  public Integer readCaseOutput(Integer wanted, Reader reader) throws IOException {
    reader.readStringOneOf("word", new String[] {"YES"});
    return reader.readInt();
  }
  public void verifyCaseOutput(Integer wanted, Integer got) throws WrongAnswerException {
    if (!got.equals(wanted)) CustomJudgeInterface.wrongAnswer("Not %d", wanted);
  }
  public void judgeCase(Integer wanted, Integer answer, Integer attempt) {}
}`;

const right = 'Case #1: YES 4\nCase #2: YES 5\n';
const trials = [
  ['case #1: yes\t4 \r\n\r\nCASE #2: Yes 5', right, 0, /^$/],
  [right.replace('5', '6'), right, 1, /^Case #2: Not 5$/],
  [right.replace('5', '5x'), right, 1, /^Case #2: Expected .* got 5x\.$/],
  [right.replace('#2', '#3'), right, 1, /^Case #2: The case does not begin/],
  ['Case #1: YES 4\n', right, 1, /^Case #2: The output ends too early/],
  [`${right}more`, right, 1, /^Additional output/],
  [right, right.replace('5', '6'), 2, /^JUDGE_ERROR! Case #2: Bad answer file: Not 5$/],
];

test.for([
  {
    files: { 'echo.cc': cpp },
    build: ['g++', '-std=gnu++17', '-I', join(import.meta.dirname, 'include'), 'echo.cc'],
    start: ['./a.out'],
  },
  {
    files: { 'Echo.java': java },
    build: ['javac', '-sourcepath', join(import.meta.dirname, 'java'), '-d', '.', 'Echo.java'],
    start: ['java', 'Echo'],
  },
])(
  'a checker built by $build.0 tells right from wrong from its own fault',
  ({ files, build, start }, { skip }) => {
    const cwd = folderWith({ ...files, input: '2\n4\n5\n' });
    const built = run(build[0], build.slice(1), { cwd });
    skip(built.code === 'ENOENT', `no ${build[0]} here`);
    expect(built.stderr).toBe('');
    for (const [attempt, answer, exitCode, reason] of trials) {
      const folder = folderWith({ attempt, answer });
      const args = [...start.slice(1), 'input', join(folder, 'attempt'), join(folder, 'answer')];
      expect(run(start[0], args, { cwd })).toMatchObject({ exitCode, stderr: expect.stringMatching(reason) });
    }
  },
);
