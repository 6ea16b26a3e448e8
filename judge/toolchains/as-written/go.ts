import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileAbove } from '../../files/listing.ts';
import { goHelpers, ownGoRepositories } from '../../sources/finders/go.ts';
import { CompileError, runCompiler } from '../compilation.ts';
import { type Compile, type Retries, withVariables } from './retry.ts';

// A source that needs its module or its neighbours. Go may then read anything, so no such build is reused.

/** Before modules, Go found a repository at its address below GOPATH. The links are gone after the build. */
function withOwnGoPath(repositories: Map<string, string>, compile: Compile): Compile {
  return async (compilation) => {
    const goPath = join(compilation.out, 'gopath');
    for (const [address, root] of repositories) {
      mkdirSync(dirname(join(goPath, 'src', address)), { recursive: true });
      symlinkSync(root, join(goPath, 'src', address), 'junction');
    }
    const usersPath =
      compilation.toolchain.language.environment?.GOPATH ?? process.env.GOPATH ?? join(homedir(), 'go');
    try {
      return await compile(withVariables(compilation, { GOPATH: goPath + delimiter + usersPath }));
    } finally {
      rmSync(goPath, { recursive: true, force: true });
    }
  };
}

export const goRetries: Retries = (compilation, output) => {
  const { files, toolchain, out } = compilation;
  const module = fileAbove(files.main, 'go.mod');
  const helpers = /undefined: |undeclared/.test(output) || module ? goHelpers(files.main) : [];
  const needsMore = /cannot find package|local import/.test(output);
  if (!needsMore && !(helpers.length > 0 && /undefined: |undeclared/.test(output))) return [];
  const repositories = module ? new Map<string, string>() : ownGoRepositories([...files.all, ...helpers]);
  if (!module && helpers.length === 0 && repositories.size === 0 && !/"\.\.?\//.test(output)) return [];
  const folder = dirname(files.main);
  const folders = repositories.size > 0 ? [...new Set(repositories.values())] : [folder];
  const inPlace =
    (sources: string[]): Compile =>
    async (withModule) => {
      const [go = ''] = toolchain.compile ?? [];
      await runCompiler(withModule, [go, 'build', '-o', join(out, 'main'), ...new Set(sources)], { folder });
      return { inputs: null };
    };
  // A helper may belong to another program of the folder, and clash with this one.
  const compile: Compile = (withModule) =>
    inPlace(files.all)(withModule).catch((error) => {
      if (!(error instanceof CompileError) || helpers.length === 0) throw error;
      return inPlace([...files.all, ...helpers])(withModule);
    });
  const offline = {
    GO111MODULE: 'on',
    GOPROXY: 'off',
    GOTOOLCHAIN: 'local',
    GOMODCACHE: process.env.GOMODCACHE,
  };
  return [
    {
      assumption: module ? { kind: 'project', file: module } : { kind: 'neighbours', folders },
      compilation: module ? withVariables(compilation, offline) : compilation,
      compile: repositories.size > 0 ? withOwnGoPath(repositories, compile) : compile,
    },
  ];
};
