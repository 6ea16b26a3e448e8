import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { JavaScriptPlan, Script } from './plan.ts';
import { Missing } from './reporter.ts';
import { compileJoined, MODULE_PARAMETERS } from './traces.ts';

type Body = (...scope: unknown[]) => unknown;

const OPEN = `function (${MODULE_PARAMETERS}) {`;

/** One of ours beside this one, which most katas never load. */
export function requireBundle(name: string): unknown {
  const path = join(import.meta.dirname, `${name}.cjs`);
  return createRequire(path)(path);
}

function requireInstalled(from: string, name: string): unknown {
  const require = createRequire(from);
  try {
    require.resolve(name);
  } catch {
    // The site has lodash, and random tests often use it.
    const [isLodash, member] = /^lodash(?:\/(\w+))?$/.exec(name) ?? [];
    if (isLodash) return member ? Object(requireBundle('kata-lodash'))[member] : requireBundle('kata-lodash');
    const [packageName = name] = /^(@[^/]+\/)?[^/]+/.exec(name) ?? [];
    throw /^[./]/.test(name) ? new Missing('file', name) : new Missing('npm', packageName);
  }
  return require(name);
}

/**
 * Runs the user's files. What nothing imports is joined as on the site: preloaded code, the solution, and then
 * the tests in a function of their own, so that they see its names and may declare them again.
 */
export function loadKata(plan: JavaScriptPlan, supplied: Record<string, () => unknown>): void {
  const scripts = new Map(plan.scripts.map((script) => [script.path, script]));
  const modules = new Map<string, { exports: unknown }>();
  const bodies = new Map<string, Body>();

  function run(body: Body, { path, imports }: Pick<Script, 'path' | 'imports'>): unknown {
    const module = { exports: {} };
    modules.set(path, module);
    const require = (name: string) => {
      const script = scripts.get(imports[name] ?? '');
      if (script) return load(script);
      return Object.hasOwn(supplied, name) ? supplied[name]?.() : requireInstalled(path, name);
    };
    const main = path === plan.tests ? module : undefined;
    return body(
      Object.assign(require, createRequire(path), { main }),
      module,
      module.exports,
      path,
      dirname(path),
    );
  }

  function load(script: Script): unknown {
    if (!modules.has(script.path)) run(bodies.get(script.path) ?? compileJoined([script]), script);
    return modules.get(script.path)?.exports;
  }

  const isImported = ({ path }: Script) =>
    plan.scripts.some(({ imports }) => Object.values(imports).includes(path));
  const inRoles = (...paths: (string | undefined)[]) =>
    [...new Set(paths)].flatMap((path) => scripts.get(path ?? '') ?? []);
  const outer = inRoles(plan.preloaded, plan.solution).filter(
    (script) => script.path !== plan.tests && !isImported(script),
  );
  const inner = inRoles(plan.solution, plan.tests).filter((script) => !outer.includes(script));
  const joined = compileJoined([
    ...outer.flatMap((script) => [script, ';']),
    'return [',
    ...inner.flatMap((script) => [OPEN, script, '},']),
    ']',
  ]);
  const imports = Object.assign({}, ...outer.map((script) => script.imports));
  const path = outer.at(-1)?.path ?? `${plan.tests}.outer`;
  const functions = run(joined, { path, imports });
  // What the solution only exports is not among its own names.
  for (const [name, value] of Object.entries(Object(modules.get(path)?.exports))) {
    if (!(name in globalThis)) Reflect.set(globalThis, name, value);
  }
  if (!Array.isArray(functions)) throw new Error('The solution returned before the tests could run.');
  for (const [index, script] of inner.entries()) bodies.set(script.path, functions[index]);
  for (const tests of inRoles(plan.tests)) load(tests);
}
