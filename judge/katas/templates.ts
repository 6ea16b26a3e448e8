/** The files that a new kata starts with, for each row of the language table. */
export const KATA_TEMPLATES: Record<string, Record<string, string>> = {
  javascript: {
    'solution.js': 'function multiply(a, b) {\n  return a * b;\n}\n',
    'tests.js': `const { assert } = require('chai');\n\n${mochaTests()}`,
  },
  typescript: {
    'solution.ts': 'export function multiply(a: number, b: number): number {\n  return a * b;\n}\n',
    'tests.ts': `import { assert } from 'chai';\nimport { multiply } from './solution';\n\n${mochaTests()}`,
  },
  python: {
    'solution.py': 'def multiply(a, b):\n    return a * b\n',
    'tests.py': `import codewars_test as test
from solution import multiply


@test.describe("multiply")
def fixed_tests():
    @test.it("multiplies two numbers")
    def two_numbers():
        test.assert_equals(multiply(2, 3), 6)
`,
  },
  ruby: {
    'solution.rb': 'def multiply(a, b)\n  a * b\nend\n',
    'tests.rb': `describe 'multiply' do
  it 'multiplies two numbers' do
    expect(multiply(2, 3)).to eq(6)
  end
end
`,
  },
  java: {
    'Kata.java':
      'public class Kata {\n  public static int multiply(int a, int b) {\n    return a * b;\n  }\n}\n',
    'KataTest.java': `import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class KataTest {
  @Test
  void multipliesTwoNumbers() {
    assertEquals(6, Kata.multiply(2, 3));
  }
}
`,
  },
};

function mochaTests(): string {
  return `describe('multiply', () => {
  it('multiplies two numbers', () => {
    assert.strictEqual(multiply(2, 3), 6);
  });
});
`;
}
