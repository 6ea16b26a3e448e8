import { createInterface } from 'node:readline';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const read = async () => Number((await lines.next()).value);

// console.log writes at once, so output must not be gathered for later.
function ask(question: number): Promise<number> {
  console.log(`? ${question}`);
  return read();
}

async function main() {
  console.log(`! ${await ask(await read())}`);
  process.stdin.destroy();
}

main();
