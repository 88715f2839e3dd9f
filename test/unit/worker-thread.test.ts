import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { build } from 'esbuild';
import { scratchFolder } from '../support/cli';
import { ROOT } from '../support/data';

const SERVICES = `
  import { InputError } from '../core/base/errors';
  import { withLock } from '../node/study/lock';
  import { giveAway } from './give-away';
  import { removeWhenThreadEnds } from './leftovers';
  let kept, openings = 0;
  const crash = (error) => new Promise(() => setTimeout(() => { throw error; }));
  export const SERVICES = { test: async () => ({
    echo: (value) => value,
    slow: (value) => new Promise((resolve) => setTimeout(resolve, 30, value)),
    exit: () => process.exit(3),
    throw: () => crash(new Error('broken')),
    starve: () => crash(Object.assign(new Error('heap'), { code: 'ERR_WORKER_OUT_OF_MEMORY' })),
    spin(report) { report('spinning'); for (;;); },
    hold: (folder) => withLock(folder, () => { for (;;); }, removeWhenThreadEnds),
    count(last, report) { for (let step = 1; step <= last; step++) report(step); return 'done'; },
    refuse() { throw new InputError('No.', { file: 'a.txt' }); },
    give: () => giveAway({ bytes: (kept = new Uint8Array(4)) }),
    kept: () => kept.length,
  }) };
  export const STATEFUL_SERVICES = { sum: async () => ({
    open({ a, b }) {
      if (a < 0) throw new InputError('Negative.');
      const state = { total: a + b, openings: ++openings };
      return { state: () => state };
    },
  }) };`;

describe('a worker thread', () => {
  const outdir = scratchFolder({});
  let thread;

  // It starts the worker.js that lies beside it, so both are bundled, with services that misbehave.
  before(async () => {
    const setup = ({ onLoad }) => onLoad({ filter: /workers.services\.ts$/ }, () => ({ contents: SERVICES }));
    const entryPoints = ['thread', 'worker'].map((name) => join(ROOT, `src/workers/${name}.ts`));
    await build({ entryPoints, outdir, bundle: true, platform: 'node', plugins: [{ name: 'services', setup }] });
    thread = new (await import(join(outdir, 'thread.js'))).WorkerThread();
  });
  afterEach(() => thread.stop());

  const endings = {
    exit: /stopped with code 3/,
    throw: /failed: broken/,
    starve: /ran out of memory/,
    spin: /Cancelled/,
  };
  for (const [name, message] of Object.entries(endings)) {
    it(`gives every call a message when told to ${name}, and then answers the next`, async () => {
      const test = thread.service('test');
      const calls = [test[name](() => thread.stop()), test.echo(1), thread.about('sum', { a: 1, b: 2 }).state()];
      await Promise.all(calls.map((call) => assert.rejects(call, message)));
      assert.equal(await test.echo(7), 7);
    });
  }

  it("lets go of a study's folder when it is stopped before it has said a word", async () => {
    const folder = scratchFolder();
    const claims = () => readdirSync(folder).filter((name) => name.startsWith('.running'));
    const held = assert.rejects(thread.service('test').hold(folder), /Cancelled/);
    await wait(1);
    // This thread hears no message while it spins.
    for (const end = Date.now() + 10_000; claims().length === 0;) assert.ok(Date.now() < end);
    thread.stop();
    await held;
    for (let tries = 0; tries < 400 && claims().length > 0; tries++) await wait(5);
    assert.deepEqual(claims(), []);
  });

  it('reports progress before the result, and answers in order', async () => {
    const [test, seen] = [thread.service('test'), []];
    const note = (value) => seen.push(value);
    await Promise.all([test.slow('slow').then(note), test.count(3, note).then(note)]);
    assert.deepEqual(seen, ['slow', 1, 2, 3, 'done']);
  });

  it('passes on an input error with its details', () =>
    assert.rejects(thread.service('test').refuse(), {
      name: 'InputError',
      message: 'No.',
      details: { file: 'a.txt' },
    }));

  it('moves the arrays that are given away', async () => {
    assert.equal((await thread.service('test').give()).bytes.length, 4);
    assert.equal(await thread.service('test').kept(), 0);
  });

  it('sends a subject once, and again to a fresh thread', async () => {
    const [first, second] = [
      { a: 1, b: 2 },
      { a: 10, b: 20 },
    ];
    const ask = (subject) => thread.about('sum', subject).state();
    assert.deepEqual(await Promise.all([first, first, second].map(ask)), [
      { total: 3, openings: 1 },
      { total: 3, openings: 1 },
      { total: 30, openings: 2 },
    ]);
    thread.stop();
    assert.deepEqual(await ask(second), { total: 30, openings: 1 });
  });

  it('never answers about an earlier subject when the latest is refused', async () => {
    await thread.about('sum', { a: 1, b: 2 }).state();
    const refused = thread.about('sum', { a: -1, b: 0 });
    await assert.rejects(refused.state(), /Negative/);
    await assert.rejects(refused.state(), /Negative/);
    assert.equal((await thread.about('sum', { a: 2, b: 2 }).state()).total, 4);
  });
});
