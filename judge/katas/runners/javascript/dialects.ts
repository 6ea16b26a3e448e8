import { format, inspect } from 'node:util';

// The `describe` and `it` of Jest, Vitest and node:test, as calls of Mocha's.

type Body = (...args: unknown[]) => unknown;
type Declare = (title: string, body?: Body) => unknown;
/** What a test's function is given first: Mocha's and Jest's callback, or a context. */
type FirstArgument = 'done' | ((test: Mocha.Context) => object);

/** Groups whose function is asynchronous. Mocha would start without the tests that they have yet to declare. */
export const pendingGroups: unknown[] = [];

function titleOfRow(title: string, row: unknown[], index: number): string {
  const pattern = title.replaceAll('%#', `${index}`).replaceAll('%p', '%O');
  const filled = format(pattern, ...row.slice(0, pattern.match(/%[sdifjoO]/g)?.length ?? 0));
  return filled.replace(/\$(\w+)/g, (whole, key) =>
    key in Object(row[0]) ? inspect(Object(row[0])[key]) : whole,
  );
}

/** A table is a list of rows, or a template whose first line names the columns. */
function rowsOf(table: unknown[], cells: unknown[]): unknown[] {
  if (!('raw' in table)) return table;
  const names = String(table[0]).match(/[^\s|]+/g) ?? [];
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}

function withVariants(mochas: Mocha.TestFunction | Mocha.SuiteFunction, adapt: (body: Body) => Body) {
  const variant = (declare: Declare) => {
    const call = (...args: unknown[]) => {
      const body = args.find((arg): arg is Body => typeof arg === 'function');
      const options: { skip?: unknown; todo?: unknown } = Object(args.find((arg) => typeof arg === 'object'));
      const title = args[0] === body ? (body?.name ?? '') : String(args[0]);
      if (!body || options.skip || options.todo) return (mochas.skip as Declare)(title, () => {});
      return declare(title, adapt(body));
    };
    const each =
      (table: unknown[], ...cells: unknown[]) =>
      (title: string, body: Body) => {
        for (const [index, row] of rowsOf(table, cells).entries()) {
          const values = Array.isArray(row) ? row : [row];
          call(titleOfRow(title, values, index), () => body(...values));
        }
      };
    return Object.assign(call, { each });
  };
  const [plain, skip] = [variant(mochas as Declare), variant(mochas.skip as Declare)];
  return Object.assign(plain, { skip, todo: skip, only: variant(mochas.only as Declare), concurrent: plain });
}

export function dialect(mocha: Mocha.MochaGlobals, first: FirstArgument) {
  const asTest = (body: Body): Body => {
    if (first === 'done') return body;
    return function (this: Mocha.Context) {
      const context = { name: this.test?.title, skip: () => this.skip(), ...first(this) };
      if (body.length < 2) return body(context);
      return new Promise((resolve, reject) =>
        body(context, (error: unknown) => (error ? reject(error) : resolve(0))),
      );
    };
  };
  const asGroup = (body: Body): Body =>
    function (this: Mocha.Suite) {
      pendingGroups.push(body.call(this));
    };
  const hook =
    (declare: Mocha.HookFunction) =>
    (...args: unknown[]) =>
      declare(asTest(args.find((arg): arg is Body => typeof arg === 'function') ?? (() => {})));
  const [describe, it] = [withVariants(mocha.describe, asGroup), withVariants(mocha.it, asTest)];
  const [before, after] = [hook(mocha.before), hook(mocha.after)];
  return {
    ...{ describe, suite: describe, context: describe, it, test: it, xtest: it.skip },
    ...{ before, beforeAll: before, beforeEach: hook(mocha.beforeEach) },
    ...{ after, afterAll: after, afterEach: hook(mocha.afterEach) },
  };
}

export function nodeTest(mocha: Mocha.MochaGlobals, assert: object) {
  const { mock } = process.getBuiltinModule('node:test');
  const context = {
    assert,
    mock,
    diagnostic: console.log,
    // A subtest is a part of its parent, which fails with it.
    test(...args: unknown[]) {
      const body = args.find((arg): arg is Body => typeof arg === 'function');
      return (async () => body?.(context))();
    },
  };
  const names = dialect(mocha, () => context);
  return Object.assign(names.test, names, { mock });
}
