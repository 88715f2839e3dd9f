import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { detailsOf } from '../../src/core/corpus/details';
import type { ImportOptions } from '../../src/core/formats/import/options';
import { exportFiles } from '../../src/library/exporting';
import { readCorpusFile } from '../../src/node/corpus-file';
import { readTextFile } from '../../src/node/files';
import { importFiles, saveImport } from '../../src/node/import-files';
import { scratchFolder } from '../support/cli';
import { dataPath, readData } from '../support/data';

const IPA = { phonemizer: 'ipa' };
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

async function imported(path: string, options: ImportOptions = IPA) {
  const result = await importFiles([path], options);
  const corpus = join(scratchFolder(), 'a.phon');
  saveImport(result, corpus);
  const { utterances, dropped } = result.summary;
  const accounted = Object.values(dropped).reduce((sum, some) => sum + some, utterances);
  return { ...result, corpus, accounted, reading: readCorpusFile(corpus) };
}

/** A TextGrid's interval tiers, found with patterns alone: each name with the start, end and text of its labels. */
function tiersIn(text: string) {
  const values = text.replace(/^\s*(?:item|intervals|points) \[\d*\]:?\s*$|^[^"=\n]*= */gm, '');
  return values
    .split('"IntervalTier"')
    .slice(1)
    .map((tier) => ({
      name: /"(.*)"/.exec(tier)?.[1] ?? '',
      labels: [...tier.split('"TextTier"')[0].matchAll(/([\d.]+)\s+([\d.]+)\s+"((?:[^"]|"")*)"/g)]
        .map(([, start, end, label]) => ({ start: +start, end: +end, label: label.trim() }))
        .filter(({ label }) => !/^(?:<p:>|<SIL>|sil|sp|)$/i.test(label)),
    }));
}

/** One for each interval of a `ref` tier or, with none, for each stretch of words between pauses. */
function utterancesInTextGrid(text: string) {
  const tiers = tiersIn(text);
  const refs = tiers.filter(({ name }) => name.startsWith('ref@'));
  if (refs.length > 0) return refs.flatMap(({ labels }) => labels).length;
  return tiers
    .filter(({ name }) => /word|ORT/.test(name))
    .flatMap(({ labels }) => labels.filter(({ start }, at) => at === 0 || start - labels[at - 1].end >= 0.2)).length;
}

const utterancesInElan = (text: string) =>
  count(text.match(/<TIER TIER_ID="ref@[^]*?<\/TIER>/g)?.join('') ?? '', /<ANNOTATION_VALUE>(?!&lt;p:)/g);

const COUNTERS: [RegExp, (text: string) => number][] = [
  [/\.TextGrid$/, utterancesInTextGrid],
  [/\.eaf$/, utterancesInElan],
  [/\.flextext$/, (text) => count(text, /<phrase[ >]/g)],
  [/-text\.txt$/, (text) => count(text, /^\\ref /gm)],
  [/tsez\.txt$/, (text) => count(text, /^\\t /gm)],
  [/\.csv$/, (text) => count(text, /^\w+\.wav,/gm)],
];
/** Dictionaries have tests of their own. The rest are sound, and DoReCo's notes on its files. */
const NOT_TRANSCRIPTS = /\.lift$|-dictionary\.txt$|\.wav$|doreco_.*\.txt$|mboshi$/;

describe('the real files of phoneticians and field linguists', function () {
  this.timeout(30_000);

  for (const folder of ['aligned', 'audio', 'audio/mboshi', 'interlinear']) {
    for (const name of readdirSync(dataPath(`corpora/${folder}`)).filter((name) => !NOT_TRANSCRIPTS.test(name))) {
      it(`have each utterance kept or counted as dropped: ${folder}/${name}`, async () => {
        const path = dataPath(`corpora/${folder}/${name}`);
        const { accounted, summary, reading } = await imported(path);
        assert.equal(accounted, COUNTERS.find(([pattern]) => pattern.test(name))?.[1](readTextFile(path)));
        assert.equal(reading.details?.file.filter((file) => file === 0).length, summary.utterances);
      });
    }
  }

  it('keep every word and translation of the interlinear texts', async () => {
    const flex = await imported(dataPath('corpora/interlinear/apalai.flextext'));
    assert.equal(flex.summary.words, count(readData('corpora/interlinear/apalai.flextext'), /<word guid/g));
    for (const name of ['khaling-text.txt', 'koyi-text.txt', 'tsez.txt']) {
      const text = readData(`corpora/interlinear/${name}`);
      const { reading } = await imported(dataPath(`corpora/interlinear/${name}`));
      const fields = (pattern: RegExp) => text.match(pattern)?.map((field) => field.replace(/\s+/g, ' ').trim());
      assert.deepEqual(reading.details?.translation, fields(/(?<=^\\(?:ft|l) ).*/gm));
      assert.deepEqual(
        reading.details?.spelling,
        fields(/(?<=^\\tx? ).*/gm)?.map((field) => field.normalize()),
      );
    }
  });

  it('have their recordings found', async () => {
    for (const path of ['mboshi', 'acoustic_corpus.TextGrid']) {
      const { reading } = await imported(dataPath(`corpora/audio/${path}`));
      assert.ok(
        reading.details?.recording.length && reading.details.recording.every((sound) => existsSync(sound ?? '')),
      );
    }
  });

  it('take the table that lies beside a corpus', async () => {
    const { text, reading } = await imported(dataPath('corpora/field/texistepec.txt'), {});
    const [, speaker, start, , translation] = readData('corpora/field/texistepec.tsv').split('\n')[1].split('\t');
    const first = detailsOf(reading, 0);
    assert.equal(text, readData('corpora/field/texistepec.txt'));
    assert.deepEqual(
      [first?.speaker, reading.times?.starts[0], first?.translation],
      [speaker, +start / 1000, translation],
    );
    assert.ok(!reading.times?.ends.some(Number.isNaN));
  });

  for (const [path, target, options] of [
    ['aligned/doreco_svan1243_svv36_10.TextGrid', 'b.TextGrid', { wordTier: 'juncture' }],
    ['aligned/doreco_svan1243_svv36_10.eaf', 'b.eaf', { wordTier: 'juncture' }],
    ['interlinear/apalai.flextext', 'b.flextext', IPA],
    ['interlinear/koyi-text.txt', 'b.flextext', IPA],
  ] as const) {
    it(`come back from an export with the same words, morphs and times: ${path}`, async () => {
      const first = await imported(dataPath(`corpora/${path}`));
      const [copy] = exportFiles(first.reading, join(scratchFolder(), target)).paths;
      const second = await imported(copy, options);
      assert.equal(second.text, readFileSync(first.corpus, 'utf8'));
      const [before, after] = [first, second].map(({ reading: { details } }) => [
        details?.times,
        details?.translation,
        [...(details?.start ?? []), ...(details?.end ?? [])].map((time) => Math.round(time * 1000)),
      ]);
      assert.deepEqual(after, before);
    });
  }
});

describe('the cases of tiers', () => {
  for (const [name, expected] of Object.entries({
    'phones-only.TextGrid': 'm a t o',
    'at-speaker.TextGrid': 'm a | t o | / k i | s u |',
    'two-word-tiers.TextGrid': 'm a | t o |',
    'parallel-word-tiers.eaf': 'k a | t i | / m o |',
    'parent-utterances.eaf': 'm a | t o | / k i | s u |',
    'one-label-a-word.eaf': 'k a t | t i k o |',
    'sppas-pause.TextGrid': 'm a | t o |',
    'aclew.eaf': 'l o o k | h e r e |',
    'trigraphs.TextGrid': 'ʃ ɪ p | ʃ ɪ n |',
    'del.TextGrid': 'm a | t o |',
  })) {
    it(`${name} gives ${expected}`, async () => {
      const { text } = await importFiles([dataPath(`cases/${name}`)], IPA);
      assert.equal(text.trimEnd().replaceAll(';eword', '|').replaceAll('\n', ' / '), expected);
    });
  }
});
