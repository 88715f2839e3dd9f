import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ACTIONS, correctPhone, setRemarks, takeOpinion } from '../../../src/core/annotation/actions';
import type { Opinion } from '../../../src/core/annotation/adjudication';
import { Desk } from '../../../src/core/annotation/desk';
import { parseLine } from '../../../src/core/annotation/line';
import { Replica } from '../../../src/core/annotation/replica';
import { createRandom } from '../../../src/core/base/random';
import { readCorpus } from '../../../src/core/corpus/read';
import { EditorModel } from '../../support/editor-model';
import { SEEDED } from '../../support/fuzz';
import { MemoryDocument } from '../../support/memory-document';

const THE_BOOK = [0, 0.9, 0, 0.4, 1];

/** A desk whose document takes each edit at once. */
function deskOn(body: string, { header = ';juncture version=2', opinions = [] as Opinion[] } = {}) {
  const text = `${header}\n${body}`;
  const clock = { now: 0 };
  const document = new MemoryDocument(text, (event) => desk.receive(event));
  const desk: Desk = new Desk(
    new Replica(text, (seen, edits) => void document.link.edit(seen, edits)),
    () => opinions,
    () => clock.now,
  );
  const suggest = (number: number, words: number[], ...others: number[][]) => {
    const readings = [words.map((chance) => Number(chance > 0.5)), ...others].map((cuts) => ({
      cuts,
      probability: 0.25,
    }));
    desk.takeAdvice([[number, { key: parseLine(desk.lines[number]).key, words, readings }]]);
  };
  const act = (...names: (keyof typeof ACTIONS)[]) => names.map((name) => ACTIONS[name](desk)).at(-1);
  const undo = async (action: 'undo' | 'redo' = 'undo') => {
    await desk.replica.settled();
    const before = [...desk.lines];
    document[action]();
    desk.showChangeSince(before);
  };
  return { desk, clock, suggest, act, undo, body: () => desk.lines.slice(1) };
}

const BLIND = { header: ';juncture version=2 mode=blind' };

describe('the annotation desk', () => {
  it('corrects a suggestion in one toggle, and accepts what is shown', () => {
    const { suggest, act, body } = deskOn('ð ə b ʊ k\nð ə b ʊ k\nð ə b ʊ k');
    [1, 2, 3].forEach((line) => suggest(line, THE_BOOK));
    act('acceptLine', 'nextDoubt', 'toggleBoundary', 'skipLine', 'nextPhone', 'nextPhone', 'toggleBoundary');
    assert.deepEqual(body(), ['ð ə | b ʊ k |', 'ð ə | b ʊ | k', '| ð ə b ʊ k']);
    act('acceptLine');
    assert.equal(body()[2], 'ð ə b ʊ k |');
  });

  it('accepts no line before its suggestion has come, by any key', () => {
    const { desk, act, body } = deskOn('a b c\na b c');
    for (const name of ['acceptLine', 'acceptIdentical', 'toggleReviewed'] as const)
      assert.match(act(name), /no suggestion yet/);
    assert.match(act('lineEnd', 'toggleBoundary'), /no suggestion yet/);
    assert.deepEqual([body(), desk.caret.line], [['a b c', 'a b c'], 1]);
  });

  it('keeps the suggestion at the caret once it may have been read', () => {
    const { clock, suggest, act, body } = deskOn('a b c\nd e f');
    suggest(1, [1, 0, 1]);
    suggest(1, [0, 1, 1]);
    clock.now += 1000;
    suggest(1, [1, 1, 1]);
    suggest(2, [0, 0, 1]);
    act('acceptLine', 'nextPhone');
    suggest(2, [1, 1, 1]);
    act('acceptLine');
    assert.deepEqual(body(), ['a b | c |', 'd e f |']);
  });

  it('steps round the model’s readings', () => {
    const { suggest, act, body } = deskOn('a b c');
    suggest(1, [0.9, 0.4, 1], [1, 1, 1], [0, 0, 1]);
    const steps = (['nextReading', 'nextReading', 'nextReading', 'previousReading'] as const).map(
      (name) => `${act(name).slice(0, 14)}: ${body()}`,
    );
    assert.deepEqual(steps, [
      'Reading 2 of 3: a | b | c',
      'Reading 3 of 3: | a b c',
      'Reading 1 of 3: a | b c',
      'Reading 3 of 3: | a b c',
    ]);
  });

  it('reopens a corrected bulk line, and comes to the others last', () => {
    const { desk, act, body } = deskOn('a | b c |?\nd |\n\ne f\ng h |?', BLIND);
    assert.equal(desk.caret.line, 4);
    act('acceptLine');
    assert.equal(desk.caret.line, 5);
    act('acceptLine', 'nextPhone', 'nextPhone', 'toggleMorphBoundary');
    assert.equal(body()[0], 'a | b ;emorph c');
    assert.equal(act('acceptLine'), 'Every line is reviewed.');
  });

  it('applies a decision to identical lines, but not over a person’s other decision', () => {
    const { act, body } = deskOn('a | b c\nˈa b c ;note x\na b | c |?\na b | c |\na b | c\nab c', BLIND);
    assert.match(act('acceptIdentical'), /Also accepted 2 lines.*other words on lines 4, 5/);
    assert.deepEqual(body(), ['a | b c |', 'ˈa | b c | ;note x', 'a | b c |', 'a b | c |', 'a b | c', 'ab c']);
  });

  it('counts in the hit rate only what is still reviewed', async () => {
    const { desk, suggest, act, undo } = deskOn('a b\nc d\ne f');
    [1, 2, 3].forEach((line) => suggest(line, [1, 1]));
    act('acceptLine', 'nextPhone', 'toggleBoundary', 'acceptLine');
    assert.deepEqual(desk.hitRate.measure(desk.lines), { hits: 1, lines: 2 });
    await undo();
    assert.deepEqual(desk.hitRate.measure(desk.lines), { hits: 1, lines: 1 });
  });

  it('leaves a file at version 1 until it takes a morph or a note, and undoes that with it', async () => {
    const { desk, act, undo } = deskOn('a b c', { header: ';juncture version=1 mine=x' });
    act('nextPhone', 'toggleBoundary');
    assert.equal(desk.lines[0], ';juncture version=1 mine=x');
    setRemarks(desk, true, 'two\nlines');
    assert.deepEqual(desk.lines, [';juncture version=2 mine=x', 'a | b c ;unsure two lines']);
    await undo();
    assert.deepEqual(desk.lines, [';juncture version=1 mine=x', 'a | b c']);
  });

  it('edits nothing in a file of a newer version', () => {
    const { act, body } = deskOn('a | b c', { header: ';juncture version=3' });
    act('nextPhone', 'toggleBoundary', 'acceptLine');
    assert.deepEqual(body(), ['a | b c']);
  });

  it('corrects, adds and deletes a phone, keeping the boundaries, and refuses marks', () => {
    const corrected = (text: string, phone: number, typed: string) => {
      const { desk, body } = deskOn(text);
      return correctPhone(desk, phone, typed) ?? body()[0];
    };
    assert.equal(corrected('a b | c | ;note n', 1, ' t͡ʃ  ã '), 'a t͡ʃ ã | c | ;note n');
    assert.equal(corrected('a b | c |', 1, ''), 'a | c |');
    assert.equal(corrected('a ;emorph b | c |', 2, ''), 'a ;emorph b |');
    assert.equal(corrected('a | b c', 0, ''), '| b c');
    assert.equal(corrected('a b c', 0, 'e'), 'e b c');
    assert.match(corrected('a |', 0, ''), /must keep one phone/);
    for (const typed of ['x|', 'x ;emorph y', ';note', 'x ;unsure', ';eword', 'ˈ'])
      assert.match(corrected('a b |', 1, typed), /only phones/);
  });

  it('accepts a disputed line only when each gap is decided, by a reading or by hand', () => {
    const opinions = [
      { number: 1, name: 'A', cuts: [1, 1, 0, 1, 0, 1] },
      { number: 2, name: 'B', cuts: [0, 1, 2, 1, 1, 1] },
    ];
    const { desk, act, body } = deskOn('a ;disputed b | c ;disputed d | e ;disputed f', {
      header: ';juncture version=2 merged=true',
      opinions,
    });
    assert.match(act('acceptLine'), /Decide the disputed gaps/);
    [7, 1, 2].forEach((annotator) => takeOpinion(desk, annotator));
    assert.match(act('lineStart', 'acceptIdentical'), /Decide/);
    act('removeBoundary', 'acceptLine');
    assert.deepEqual(body(), ['a | b | c ;emorph d | e f |']);
  });

  it('does what the simple model predicts of long runs of keys', async () => {
    const keys = {
      ...{
        ArrowRight: 'nextPhone',
        ArrowLeft: 'previousPhone',
        ArrowUp: 'lineUp',
        ArrowDown: 'lineDown',
        Home: 'lineStart',
        End: 'lineEnd',
      },
      ...{ Tab: 'toggleBoundary', '-': 'toggleMorphBoundary', Backspace: 'removeBoundary' },
      ...{ Enter: 'acceptLine', 'Alt+Enter': 'skipLine', 'Control+Enter': 'acceptIdentical' },
    };
    const lines = ['a b', 'a b c d', 'e f g', 'a b', 'h i j k l', 'e f g', 'm n'];
    for (let seed = 0; seed < 20; seed++) {
      const [model, random] = [new EditorModel(lines), createRandom(seed)];
      const { desk, act, undo, body } = deskOn(lines.join('\n'), BLIND);
      for (let count = 0; count < 200; count++) {
        const move = model.move(random);
        if ('row' in move) {
          desk.goTo(move.row + 1, move.gap);
          act(move.isShifted ? 'toggleMorphBoundary' : 'toggleBoundary');
        } else if (/\+[zy]/.test(move.key)) await undo(move.key.endsWith('z') ? 'undo' : 'redo');
        else if (keys[move.key]) act(keys[move.key]);
        assert.deepEqual(body(), model.body);
      }
    }
  });

  it('never changes the phones, in any sequence, nor a reviewed line away from the caret', () => {
    const phone = fc.constantFrom(
      'a',
      'a',
      'b',
      't͡ʃ',
      'ˈiː',
      '?',
      '-',
      '*',
      'AE',
      'AH0',
      'ˈ',
      '‖',
      'ã',
      'a\u0303',
      '𐞥',
      '\u200Db',
    );
    const gap = fc.constantFrom(' ', ' ', ' ', '  ', '\t', ' | ', '| ', ' ;emorph ', ';disputed ');
    const typedLine = fc
      .tuple(fc.array(fc.tuple(phone, gap), { maxLength: 5 }), fc.constantFrom('', '', '|', '|?', '| ;unsure a | b'))
      .map(([pieces, end]) => pieces.flat().join('') + end);
    const step = fc.tuple(
      fc.constantFrom(...(Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]), 'note' as const),
      fc.nat(2 ** 12),
    );
    const property = fc.property(
      fc.array(typedLine, { maxLength: 5 }),
      fc.array(step, { maxLength: 40 }),
      (typed, steps) => {
        const { desk, suggest, act } = deskOn(['a b', ...typed, ...typed.slice(0, 2)].join('\n'));
        const { corpus } = readCorpus(desk.lines.join('\n'));
        for (const [name, bits] of steps) {
          const [before, edited, cuts] = [[...desk.lines], desk.caret.line, desk.current?.cuts];
          if (cuts && bits % 3 > 0) suggest(edited, cuts.map((_, at) => ((bits >> (2 * at)) & 3) / 3).with(-1, 1));
          if (name === 'note') setRemarks(desk, bits % 2 === 0, ['', 'x | y', ';juncture |?'][bits % 3]);
          else act(name);
          assert.deepEqual(readCorpus(desk.lines.join('\n')).corpus, corpus);
          before.forEach(
            (text, at) => at !== edited && parseLine(text)?.state === 'reviewed' && assert.equal(desk.lines[at], text),
          );
        }
      },
    );
    fc.assert(property, SEEDED);
  });
});
