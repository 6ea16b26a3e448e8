import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assetPath } from '../assets.ts';
import { decodeOutput } from '../files/decode.ts';
import { hashOfFile } from '../files/hash.ts';
import { addEntry, digest, findEntry } from '../files/store.ts';
import { getOrCreate } from '../model/maps.ts';
import { LineServer } from '../process/line-server.ts';
import { runTool } from '../process/tools.ts';
import { COMPILER_LIMITS, CompileError } from './compilation.ts';
import type { Toolchain } from './toolchain.ts';

const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xmx1g'];
/** Each compiler ends so when the source is at fault. */
const REFUSED = '1';
const BLAMES_LINE = /:\d+: error: |\(\d+,\d+\): error /;

/** Mono cannot start a source, so this is built once. */
async function builtForMono({ identity, compile = [] }: Toolchain): Promise<string> {
  const source = assetPath('toolchains/drivers/WarmCompiler.cs');
  const key = `warm-${digest(identity + hashOfFile(source))}`;
  const build = (folder: string) => runTool([compile[0] ?? '', `-out:${join(folder, 'warm.exe')}`, source]);
  return join(findEntry(key) ?? (await addEntry(key, build)), 'warm.exe');
}

async function serverCommand(toolchain: Toolchain): Promise<string[]> {
  const { language, compile = [], run } = toolchain;
  const [home, runtime = ''] = [dirname(dirname(realpathSync(compile[0] ?? ''))), run[0]];
  if (language.compiler === 'mcs')
    return [runtime, await builtForMono(toolchain), join(home, 'lib', 'mono', '4.5', 'mcs.exe')];
  const server = [...JVM_FLAGS, assetPath('toolchains/drivers/WarmCompiler.java')];
  if (language.compiler === 'javac') return [join(home, 'bin', 'java'), ...server];
  return [runtime, ...server, join(home, 'lib', 'kotlin-compiler.jar')];
}

/** Compilers that stay loaded from one build to the next, until they are closed or the judge ends. */
export class WarmCompilers {
  readonly #servers = new Map<string, LineServer>();
  #isClosed = false;

  /** False if the warm compiler did not get as far as a result, so that the ordinary one must be asked. */
  async compile(toolchain: Toolchain, [, ...words]: string[]): Promise<boolean> {
    const command = await serverCommand(toolchain);
    if (this.#isClosed) return false;
    const server = getOrCreate(this.#servers, toolchain.identity, () => new LineServer(command));
    const request = Buffer.from(words.filter((word) => !word.startsWith('-J')).join('\0')).toString('base64');
    const timer = setTimeout(() => server.kill(), COMPILER_LIMITS.timeMs);
    const [code, encoded = ''] = (await server.ask(`${request}\n`))?.trimEnd().split(' ') ?? [];
    clearTimeout(timer);
    const output = decodeOutput(Buffer.from(encoded, 'base64')).trimEnd();
    if (code === REFUSED && BLAMES_LINE.test(output)) throw new CompileError(output);
    return code === '0';
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#servers.values()].map((server) => server.kill()));
  }
}
