import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assetPath } from '../assets.ts';
import { decodeOutput } from '../files/decode.ts';
import { hashOfFile } from '../files/hash.ts';
import { addEntry, digest, findEntry } from '../files/store.ts';
import { getOrCreate } from '../model/maps.ts';
import type { Language } from '../model/program.ts';
import { LineServer } from '../process/line-server.ts';
import { runTool } from '../process/tools.ts';
import { COMPILER_LIMITS, CompileError } from './compilation.ts';
import type { Toolchain } from './toolchain.ts';

const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xmx1g'];
/** Each compiler ends so when the source is at fault. */
const REFUSED = '1';
const BLAMES_LINE = /:\d+: error: |\(\d+,\d+\): error /;

const driver = (name: string) => assetPath(`toolchains/drivers/${name}`);
const toolOf = ({ compile = [] }: Toolchain) => compile[0] ?? '';
const installed = (toolchain: Toolchain, path: string) =>
  join(dirname(dirname(realpathSync(toolOf(toolchain)))), path);

/** Mono cannot start a source, so this is built once. */
async function builtForMono(toolchain: Toolchain): Promise<string> {
  const source = driver('WarmCompiler.cs');
  const key = `warm-${digest(toolchain.identity + hashOfFile(source))}`;
  const build = (folder: string) => runTool([toolOf(toolchain), `-out:${join(folder, 'warm.exe')}`, source]);
  return join(findEntry(key) ?? (await addEntry(key, build)), 'warm.exe');
}

/** The command that keeps a compiler loaded. Undefined where there is none. */
type Server = (toolchain: Toolchain, runtime: string) => Promise<string[] | undefined>;

const SERVERS: Record<NonNullable<Language['compiler']>, Server> = {
  javac: async (toolchain) => [installed(toolchain, 'bin/java'), ...JVM_FLAGS, driver('WarmCompiler.java')],
  kotlinc: async (toolchain, java) => [
    ...[java, ...JVM_FLAGS, driver('WarmCompiler.java')],
    installed(toolchain, 'lib/kotlin-compiler.jar'),
  ],
  mcs: async (toolchain, mono) => [
    ...[mono, await builtForMono(toolchain)],
    installed(toolchain, 'lib/mono/4.5/mcs.exe'),
  ],
  python: async (toolchain) =>
    process.platform === 'win32' ? undefined : [toolOf(toolchain), '-S', '-B', driver('warm_compiler.py')],
};

/** Compilers that stay loaded from one build to the next, until they are closed or the judge ends. */
export class WarmCompilers {
  readonly #servers = new Map<string, LineServer>();
  #isClosed = false;

  /** False if the warm compiler did not get as far as a result, so that the ordinary one must be asked. */
  async compile(
    toolchain: Toolchain,
    [, ...words]: string[],
    environment = toolchain.language.environment,
  ): Promise<boolean> {
    const server = await this.#serverFor(toolchain, environment);
    if (!server) return false;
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

  async #serverFor(toolchain: Toolchain, environment: Language['environment']) {
    const [{ compiler }, key] = [toolchain.language, JSON.stringify([toolchain.identity, environment])];
    if (this.#servers.has(key) || !compiler) return this.#servers.get(key);
    const command = await SERVERS[compiler](toolchain, toolchain.run[0] ?? '');
    if (!command || this.#isClosed) return undefined;
    return getOrCreate(this.#servers, key, () => new LineServer(command, environment));
  }
}
