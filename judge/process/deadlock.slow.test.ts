import { describe, expect, test } from 'vitest';
import { talkToAdder } from '../dev/testing/interactions.ts';
import { lacks } from '../dev/testing/toolchains.ts';

const java = (work: string) => `public class Main { public static void main(String[] args) throws Exception {
  new Thread(() -> { try { ${work} } catch (Exception e) {} }).start();
  while (System.in.read() >= 0) {}
} }`;
const go = (work: string) => `package main
import ("io"; "os"; "time")
func main() { go func() { _ = time.Second; ${work} }(); io.ReadAll(os.Stdin) }`;

describe.skipIf(process.platform !== 'linux' || (await lacks('c', 'java', 'go', 'ruby')))(
  "a runtime's own threads",
  () => {
    test('neither hide a missing flush, nor make a sleeping or a working thread look like one', async () => {
      const files = {
        'mute.java': java(''),
        'sleeps.java': java('Thread.sleep(1500); System.out.println(3);'),
        'works.java': java(
          'for (long end = System.nanoTime() + 1200000000L; System.nanoTime() < end; ); System.out.println(3);',
        ),
        'mute.go': go(''),
        'sleeps.go': go('time.Sleep(1500 * time.Millisecond); os.Stdout.WriteString("3\\n")'),
        'mute.rb': 'gets; puts 3; STDIN.sysread(1)',
        'sleeps.rb': 'Thread.new { sleep 1.5; puts 3; STDOUT.flush }; STDIN.read',
        'mute.js': "const { readSync } = require('fs'); while (readSync(0, Buffer.alloc(9)));",
      };
      const expected = Object.keys(files).map((name) => [name, name.startsWith('mute') ? 'flush' : 'AC']);
      expect(await talkToAdder(files)).toEqual(Object.fromEntries(expected));
    });
  },
);
