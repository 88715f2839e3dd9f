// Each feature that no other suite times, once on each size of corpus.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpusFile } from '../../src/node/corpus-file';
import * as annotation from '../../src/workers/services/annotation';
import { dataPath, ROOT, SAMPLE } from '../../test/support/data';
import { benchFile, clock, describeTiming, largeCorpus, report, timeJuncture } from '../harness';
import { transcriptsOf } from '../transcripts';
import { inputsFor, type WideInputs } from '../wide-inputs';

export const isSlow = true;

const SIZES = ['sample', 'field', 'large', 'tenfold'] as const;
type Size = (typeof SIZES)[number];

const EXPORTS = ['flextext', 'lift', 'lexicon', 'vocabulary', 'jsonl', 'spaced', 'tagged', 'prepared'];

type Command = readonly [name: string, largest: Size, args: readonly string[]];

/** In order, since some read what others wrote. A size is left out where another suite has it, or it takes a minute. */
function commandsOn({ corpus, known, words, items, norms }: WideInputs): Command[] {
  const segment = (...flags: string[]): string[] => ['segment', corpus, ...flags];
  const withModel = (id: string, largest: Size): Command[] => {
    const model = benchFile(`wide-${id}.juncture`);
    return [
      [`train -a ${id}`, largest, ['train', corpus, '-a', id, '-o', model]],
      [`segment --model, ${id}`, largest, segment('--model', model)],
      [`probe, ${id}`, largest, ['probe', model, items]],
    ];
  };
  return [
    ...withModel('dibs', 'tenfold'),
    ...['cues', 'phocus'].flatMap((id) => withModel(id, 'large')),
    ...['online', 'best', 'ag'].flatMap((id) => withModel(id, 'field')),
    ['segment --lexicon, dibs', 'large', segment('--set', 'type=lexical', '--lexicon', words)],
    ['segment --known --lexicon, best', 'large', segment('-a', 'best', '--known', known, '--lexicon', words)],
    ['segment --json', 'large', segment('--json')],
    ['segment --norms', 'large', segment('--norms', norms)],
    ['check', 'tenfold', ['check', corpus]],
    ['agree --html', 'large', ['agree', corpus, corpus, '--html', benchFile('report.html')]],
    ...EXPORTS.map((format): Command => {
      const largest = format === 'lexicon' ? 'tenfold' : 'large';
      return [`export -f ${format}`, largest, ['export', corpus, '-a', 'dibs', '-f', format]];
    }),
  ];
}

type Note = (name: string, seconds: number, megabytes?: number) => void;

/** The built library, and what the editor's annotation commands ask of their thread. */
async function timeCalls({ corpus, words, items, norms }: WideInputs, note: Note): Promise<void> {
  const timed = async <Result>(name: string, work: () => Result): Promise<Awaited<Result>> => {
    const started = clock();
    const result = await work();
    note(name, clock() - started);
    return result;
  };
  const juncture = await import(join(ROOT, 'dist/index.js'));
  const [reading, path] = [juncture.readCorpusFile(corpus), benchFile('wide-library.juncture')];
  const trained = await timed('Library: `train`, dibs', () => juncture.train(reading));
  const model = await timed('Library: `saveModel`, `loadModel`', () => {
    juncture.saveModel(trained, path);
    return juncture.loadModel(path);
  });
  const run = await timed('Library: `segment` with it', () => juncture.segment(reading, { model }));
  await timed('Library: `probe`', () => juncture.probe(model, items));
  await timed('Library: `loadWordList`', () => juncture.loadWordList(words, reading));
  await timed('Library: `compareWithNorms`', () => juncture.compareWithNorms(reading, run, norms));
  await timed('Library: `exportText`, csv', () => juncture.exportText(reading, 'csv', run));
  await timed('Library: `agreement`', () => juncture.agreement({ first: reading, second: reading }));
  const heard = await timed('Library: `segment`, parser', () => juncture.segment(reading, { algorithm: 'parser' }));
  await timed('Library: `learningCurve`', () => juncture.learningCurve(reading, heard));

  // The second annotator has the words that DiBS found.
  const first = readCorpusFile(corpus);
  const team = [
    { name: 'first', reading: first },
    { name: 'second', reading: { ...first, gold: { boundaries: run.boundaries } } },
  ];
  await timed('Annotation: start', () => annotation.start(first, {}));
  await timed('Annotation: show agreement', () => annotation.agreement(team));
  const { text } = await timed('Annotation: adjudicate', () => annotation.merge(team, {}));
  await timed('Annotation: resume an adjudication', () => annotation.resume(team, text));
}

/** Svan, with its speakers, translations and the times of its phones. */
function fieldCorpus(): string {
  timeJuncture(['import', dataPath('corpora/field/svan.txt'), '-o', benchFile('wide-field.phon')], 1);
  return benchFile('wide-field.phon');
}

function timeTheRest(): void {
  const once = (what: string, args: readonly string[], target?: string): void =>
    report(what, describeTiming(timeJuncture(args, 1)), target);
  const [imported, copies] = [benchFile('wide-imported.phon'), benchFile('wide-tiers')];
  const importing = (files: readonly string[]): string[] => ['import', ...files, '-p', 'ipa', '-o', imported];
  once('`import` one TextGrid of 100,000 utterances', importing(transcriptsOf('TextGrid', 100_000, 100_000)), '500 MB');
  for (const format of ['TextGrid', 'ELAN']) {
    timeJuncture(importing(transcriptsOf(format, 10_000, 1000)), 1);
    rmSync(copies, { recursive: true, force: true });
    once(`\`export -f tier\`, 10,000 utterances of ${format}`, [
      'export',
      imported,
      '-a',
      'dibs',
      '-f',
      'tier',
      '-o',
      copies,
    ]);
  }
  writeFileSync(benchFile('wide-language.txt'), 'tu pi ro\ngo la bu\nbi da ku\npa do ti\n');
  once('`language`, 100,000 words heard', ['language', benchFile('wide-language.txt'), '--tokens', '100000']);
  for (const name of ['saffran-1996', 'frank-2010-sentences']) once(`\`experiment ${name}\``, ['experiment', name]);
}

export async function run(): Promise<void> {
  const corpora = { sample: SAMPLE, field: fieldCorpus(), large: largeCorpus(), tenfold: largeCorpus(10) };
  const rows = new Map<string, { seconds: string[]; megabytes?: number }>();
  const note: Note = (name, seconds, megabytes) =>
    rows.set(name, { seconds: [...(rows.get(name)?.seconds ?? []), seconds.toFixed(2)], megabytes });
  for (const size of SIZES) {
    const inputs = inputsFor(corpora[size]);
    for (const [name, largest, args] of commandsOn(inputs)) {
      if (SIZES.indexOf(size) > SIZES.indexOf(largest)) continue;
      const { seconds, megabytes } = timeJuncture(args, 1);
      note(`\`${name}\``, seconds, megabytes);
    }
    if (size !== 'tenfold') await timeCalls(inputs, note);
  }
  report('Seconds on each corpus, and the memory on the last', SIZES.join(', '));
  for (const [name, { seconds, megabytes }] of rows)
    report(name, `${seconds.join(', ')} s${megabytes ? ` (${Math.round(megabytes)} MB)` : ''}`);
  timeTheRest();
}
