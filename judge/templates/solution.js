import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const readNumber = () => Number(tokens[position++]);

function solve() {
  const a = readNumber();
  const b = readNumber();
  return `${a + b}`;
}

const cases = readNumber();
let output = '';
for (let number = 1; number <= cases; number++) {
  output += `Case #${number}: `;
  output += `${solve()}\n`;
}
process.stdout.write(output);
