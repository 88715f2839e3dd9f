import assert from 'node:assert/strict';
import { setImmediate as tick } from 'node:timers/promises';
import { Replica } from '../../../src/core/annotation/replica';
import { createRandom } from '../../../src/core/base/random';
import { MemoryDocument } from '../../support/memory-document';

/** A replica and its document, with messages that keep their order and take any time. */
function linked(text: string) {
  const [toDocument, toReplica, applying]: (() => unknown)[][] = [[], [], []];
  const outcome = { lost: 0 };
  const document = new MemoryDocument(
    text,
    (event) => toReplica.push(() => (outcome.lost += replica.receive(event)?.lost ?? 0)),
    () => new Promise((resolve) => applying.push(() => resolve(undefined))),
  );
  const opening = document.link.open(0);
  const send = (seen, edits) => toDocument.push(() => document.link.edit(seen, edits));
  const replica: Replica = new Replica(opening.text, send, opening.isWhole);
  const queues = [toDocument, toReplica, applying];
  const deliver = (queue: number) => (queues[queue].shift()?.(), tick());
  const settle = async () => {
    for (let turn = 0; queues.some(({ length }) => length > 0); turn++) await deliver(turn % 3);
  };
  const append = (line: number, text: string) =>
    replica.edit([{ line, before: replica.lines[line], after: replica.lines[line] + text }]);
  return { document, replica, outcome, deliver, settle, append };
}

describe('a page’s replica of its document', () => {
  it('puts every edit on the line that it was made on, however it crosses lines being added', async () => {
    for (let seed = 0; seed < 30; seed++) {
      const random = createRandom(seed);
      const { document, replica, outcome, deliver, settle, append } = linked('a\nb\nc');
      const expected = ['a', 'b', 'c'];
      for (let step = 0; step < 120; step++) {
        const [choice, which] = [random(), Math.floor(3 * random())];
        const place = { line: Math.floor(random() * document.lines.length), column: 0 };
        if (choice < 0.08) document.type({ start: place, end: place, text: 'new\n' });
        else if (choice > 0.25) await deliver(which);
        else {
          append(replica.lines.indexOf(expected[which]), ` ${step}`);
          expected[which] += ` ${step}`;
        }
      }
      await settle();
      await replica.settled();
      assert.deepEqual(replica.lines, document.lines);
      assert.deepEqual([document.lines.filter((line) => line !== 'new'), outcome.lost], [expected, 0]);
    }
  });

  it('drops, and counts, an edit to a line that someone else changed first', async () => {
    const { document, replica, outcome, settle, append } = linked('a\nb');
    append(0, ' |');
    append(1, ' |');
    document.type(document.replacing(0, 'x'));
    await settle();
    assert.deepEqual([document.lines, replica.lines, outcome.lost], [['x', 'b |'], ['x', 'b |'], 1]);
  });

  const LONG = Array.from({ length: 3500 }, (_, line) => `${'a b '.repeat(250)}${line}`).join('\n');

  it('begins with the opening of a long text, takes edits meanwhile, and misses no change to the rest', async () => {
    for (const pieces of [0, 1, 3]) {
      const { document, replica, settle, append } = linked(LONG);
      assert.ok(!replica.isWhole && replica.lines.length < 1100);
      append(5, ' |');
      for (let piece = 0; piece < pieces; piece++) document.link.more();
      await settle();
      assert.equal(replica.isWhole, pieces === 3);
      document.type(document.replacing(3000, 'x\ny'));
      document.link.more();
      await settle();
      await replica.settled();
      assert.ok(document.lines[5].endsWith(' |') && replica.lines.join('\n') === document.lines.join('\n'));
    }
  });

  it('begins with the whole text where the work does not go on in its opening', () => {
    const isWhole = (text: string, caret = 0) => new MemoryDocument(text, assert.fail).link.open(caret).isWhole;
    const reviewed = LONG.replace(/\b\d{1,3}$/gm, '|');
    assert.deepEqual(
      [isWhole(LONG), isWhole(LONG, 2000), isWhole(reviewed), isWhole(`${LONG} ;disputed c`)],
      [false, true, true, true],
    );
  });

  it('takes back what a read-only document refuses', async () => {
    const { document, replica, outcome, settle, append } = linked('a');
    document.isReadOnly = true;
    append(0, ' b');
    append(0, ' c');
    await settle();
    assert.deepEqual([replica.lines, outcome.lost], [['a'], 2]);
  });
});
