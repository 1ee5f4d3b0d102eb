// What "node:test" exports. A subtest is known only once its test runs, so it counts as a part of that one.
import { jestGlobals } from "../../../checks/jest";
import type { Exports } from "../../../modules/loader";
import { declareBlock, declareTest } from "../declaring";
import type { Mark } from "../declaring";
import { MockTracker } from "./node-mocks";
import { skipItself, untilDone } from "./runner";
import type { Globals } from "./runner";

type Body = (context: object, done?: (error?: unknown) => void) => unknown;

interface Declaration {
  name: string;
  body?: Body;
  mark?: Mark;
  timeout?: number;
}

/** A name, options and a body, any of which may be left out. */
function declarationOf(args: unknown[], given?: Mark): Declaration {
  const [name, options = {}, body] = ["string", "object", "function"].map((type) =>
    args.find((each) => typeof each === type),
  ) as [string?, { skip?: unknown; todo?: unknown; timeout?: number }?, Body?];
  const skip = options.skip ? "skip" : undefined;
  const mark = given ?? (options.todo ? "never" : skip);
  return { name: name ?? body?.name ?? "", body, mark, timeout: options.timeout };
}

function call(body: Body, context: object): unknown {
  return body.length > 1 ? untilDone((done) => body(context, done)) : body(context);
}

async function run({ name, body }: Declaration, assert: () => Exports): Promise<void> {
  const hooks = { beforeEach: [] as Body[], afterEach: [] as Body[], after: [] as Body[] };
  const [mock, errors] = [new MockTracker(), [] as unknown[]];
  let [subtests, made, planned] = [Promise.resolve(), 0, undefined as number | undefined];
  const callAll = async (bodies: Body[]): Promise<void> => {
    for (const each of bodies) await call(each, context);
  };
  const attempt = (work: () => Promise<unknown>): Promise<void> =>
    work().then(
      () => undefined,
      (error: unknown) => void errors.push(error),
    );
  const subtest = (...args: unknown[]): Promise<void> => {
    const declaration = declarationOf(args);
    made++;
    if (declaration.mark) return subtests;
    return (subtests = subtests
      .then(() => attempt(() => callAll(hooks.beforeEach).then(() => run(declaration, assert))))
      .then(() => attempt(() => callAll(hooks.afterEach))));
  };
  const counted = (_all: object, key: string): unknown => (made++, assert()[key]);
  const context: object = {
    ...{ name, mock, test: subtest, skip: skipItself, todo: skipItself, diagnostic: String },
    assert: new Proxy({}, { get: counted }),
    plan: (count: number): void => void (planned = count),
    before: (hook: Body): void =>
      void (subtests = subtests.then(() => attempt(() => callAll([hook])))),
    beforeEach: (hook: Body): void => void hooks.beforeEach.push(hook),
    afterEach: (hook: Body): void => void hooks.afterEach.push(hook),
    after: (hook: Body): void => void hooks.after.push(hook),
  };
  await attempt(() => callAll(body ? [body] : []));
  await subtests;
  await attempt(() => callAll(hooks.after));
  mock.reset();
  if (errors.length > 0) throw errors[0];
  if (planned !== undefined && planned !== made)
    throw new Error(`the test planned ${planned} assertions, and made ${made}`);
}

/** @param assert gives Node's `assert`, which is loaded only if a test names it */
export function globalsOfNode(assert: () => Exports): Globals {
  const tests =
    (given?: Mark) =>
    (...args: unknown[]): Promise<void> => {
      const declaration = declarationOf(args, given);
      const { name, body, mark, timeout } = declaration;
      declareTest(name, body && ((): Promise<void> => run(declaration, assert)), mark, timeout);
      return Promise.resolve();
    };
  const blocks =
    (given?: Mark) =>
    (...args: unknown[]): Promise<void> => {
      const { name, body, mark } = declarationOf(args, given);
      // One that waits for nothing runs at once, as in Node.
      declareBlock(name, () => body?.({ name }), mark, body?.constructor.name === "AsyncFunction");
      return Promise.resolve();
    };
  // Without a flag, Node takes no notice of `only`.
  const [test, describe] = [tests, blocks].map((form) =>
    Object.assign(form(), { skip: form("skip"), todo: form("never"), only: form() }),
  );
  const { beforeAll, afterAll, beforeEach: first, afterEach: last } = jestGlobals;
  const mock = new MockTracker();
  const [before, after, beforeEach, afterEach] = [beforeAll, afterAll, first, last].map(
    (add) =>
      (body: Body): void =>
        add((async () => void (await call(body, { mock }))) as never),
  );
  const all = {
    test,
    it: test,
    describe,
    suite: describe,
    before,
    after,
    beforeEach,
    afterEach,
    mock,
  };
  return Object.assign(test, all) as unknown as Globals;
}
