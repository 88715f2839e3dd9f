// The formats that 0.2.0 added: models, run JSON, experiment files, and version 2 of annotations and sources.
import { join } from 'node:path';
import type { Library, Manual } from './manual';

/** One algorithm for each shape of what is learned. */
const EXACT = ['dibs', 'mi-absolute', 'puddle', 'online', 'phocus', 'parser', 'rytting', 'cues'];
const SAMPLERS = ['ag', 'bigram'];

const STORING = [
  ...[...EXACT, 'best'].map((id) => `train heard.phon -a ${id} -j 1 -o ${id}.juncture`),
  ...SAMPLERS.map((id) => `train heard.phon -a ${id} --set sweeps=4 --set chains=1 -j 1 -o ${id}.juncture`),
  'train heard.phon -a ftp-relative --unit syllable -o syllables.juncture',
  'train heard.phon -a best --known heard.ann.phon --lexicon list.txt --level morphs -j 1 -o taught.juncture',
  'import story.csv -p profile.tsv -o story.phon',
  'import ball.TextGrid -o ball.phon',
  'language words.txt --tokens 40 --sentence 1,2,3 --foils 1 -o language.phon',
];

const SAME = [
  'segment new.phon --model dibs.juncture --json',
  'export story.phon -f jsonl',
  'export ball.phon -o found.TextGrid',
  'export heard.ann.phon -f tagged',
  'probe language.phon language.items.csv -a puddle --json',
  'experiment small.experiment.json --json',
];

const SAME_PHONES = [...SAMPLERS, 'best', 'taught'].map((name) => `segment new.phon --model ${name}.juncture -j 1`);

async function libraryCalls(library: Library, folder: string): Promise<unknown> {
  const read = (name: string) => library.readCorpusFile(join(folder, name));
  const [corpus, story] = [read('new.phon'), read('story.phon')];
  const words: Record<string, string> = {};
  for (const name of [...EXACT, 'syllables']) {
    const model = await library.loadModel(join(folder, `${name}.juncture`));
    words[name] = library.formatWords(corpus, await library.segment(corpus, { model }));
  }
  const annotations = ['heard.ann.phon', 'heard.merged.phon']
    .map(read)
    .map(({ annotation, gold, accepted, asides }) => ({
      annotation,
      marks: [gold?.boundaries, gold?.morphemeEnds, gold?.covered, accepted].map((bits) => bits?.join('')),
      asides: asides && [asides.before, asides.after, asides.speakers],
    }));
  const results = {
    words,
    annotations,
    details: [0, 1].map((line) => ({ ...library.detailsOf(story, line), file: undefined, recording: undefined })),
    // The profile is read from the sources file, where it is kept whole.
    listed: (await library.loadWordList(join(folder, 'spelled.txt'), story)).entries,
  };
  return JSON.parse(JSON.stringify(results));
}

export const manual: Manual = {
  folder: join(__dirname, '0.2.0'),
  storing: STORING,
  same: SAME,
  samePhones: SAME_PHONES,
  libraryCalls,
};
