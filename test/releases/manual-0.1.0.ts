import { join } from 'node:path';
import type { Library, Manual } from './manual';

const STORING = [
  'import talk.cha --syllables -o talk.phon',
  'import ball.TextGrid -o ball.phon',
  'import ball.eaf -o elan.phon',
  'stats english.phon --json -o english.stats.json',
  'study toy.study.json --jobs 1',
];

const COUNTING =
  'dibs puddle ftp-relative ftp-absolute btp-relative btp-absolute mi-relative mi-absolute utterance random';

const SAME = [
  ...COUNTING.split(' ').map((id) => `segment toy.txt -a ${id}`),
  'segment english.phon -o words.txt',
  'segment english.phon -a puddle --set window=1',
  'segment english.phon -a rytting',
  'segment toy.txt --train train.txt --set type=gold',
  'segment toy.txt -a ftp-relative --unit syllable --vowels a,e,i,o,u',
  'segment tagged.txt -a ftp-relative --unit syllable',
  'evaluate found.txt toy.txt',
  'evaluate found.txt toy.txt --json',
  'stats english.phon --json',
  'stats tagged.txt --json',
  'stats english.ann.phon --json',
  'cues english.phon',
  'cues english.phon --machine utterance -o utterance.att --symbols phones.syms',
  'import talk.cha --no-syllables',
  'import talk.cha --syllables --speakers all',
  'import talk.cha --layout words --no-stress --no-syllables',
  'import ball.TextGrid',
  'import stories.txt -p profile.tsv',
  'import stories.txt --draft-profile',
  'export talk.phon --algorithm dibs -o words.csv',
  'export ball.phon -f jsonl',
  'export toy.txt --segmented found.txt -f lexicon',
  'export english.ann.phon -f tagged',
  'export english.merged.phon -f spaced',
  'export toy.txt -f prepared',
  'export ball.phon -o found.TextGrid',
  'export elan.phon -o found.eaf',
  'agree english.ann.phon english.bo.phon english.merged.phon --json',
  'wordseg prep tagged.txt --gold gold.out',
  'wordseg tp -d ftp -t relative prepared.txt',
  'wordseg puddle prepared.txt',
  'wordseg dibs -t phrasal -b 0.2 prepared.txt',
  'wordseg eval found.txt toy.txt -s summary.json',
  'wordseg stats tagged.txt --json',
];

const SAME_PHONES = [
  'segment toy.txt -a best -j 1',
  'segment english.phon -a best --known english.ann.phon -j 1',
  'segment english.phon -a cues --set entropy=0 --set context=3 --set mi=0.5',
  'segment english.phon -a cues --set machine=after-z.att',
  'segment toy.txt -a ag --set sweeps=4 --set chains=1 --seed 3 -j 1',
  'segment toy.txt -a bigram --set sweeps=4 --set chains=1 -j 1',
  'segment toy.txt -a ag --train train.txt --set sweeps=4 --set chains=1 -j 1',
];

async function libraryCalls(library: Library, folder: string): Promise<unknown> {
  const { agreement, corpusStatistics, evaluate, explain, exportText, formatWords, readCorpusFile, segment } = library;
  const read = (name: string) => readCorpusFile(join(folder, name));
  const [test, train, english] = ['toy.txt', 'train.txt', 'english.phon'].map(read);
  const run = await segment(test, { algorithm: 'dibs', parameters: { type: 'gold' }, train });
  const { algorithm, parameters, corpusHash, supervised, boundaries, confidence } = run;
  const imported = await library.importFiles([join(folder, 'talk.cha')], { phonemizer: 'cmudict', syllables: true });
  const study = await library.runStudy(
    { corpora: [join(folder, 'toy.txt')], algorithms: ['dibs', 'puddle'] },
    { out: join(folder, 'library.results'), threads: 1 },
  );
  const { symbols, units, starts } = library.readCorpus('ðə bʊk\nə kæt').corpus;
  const results = {
    corpus: { symbols, units: [...units], starts: [...starts] },
    layout: english.layout,
    run: { algorithm, parameters, corpusHash, supervised, boundaries: boundaries.join('') },
    confidence: [...(confidence ?? [])].slice(0, 12),
    words: formatWords(test, run),
    scores: evaluate(test, run),
    scoresOfText: evaluate(test, formatWords(test, run)),
    verdict: explain(test, run, 0).verdict,
    isPage: library.htmlReport(test, run, 'toy').toLowerCase().startsWith('<!doctype html>'),
    algorithms: Object.fromEntries(library.algorithms.map(({ id }) => [id, true])),
    statistics: corpusStatistics(english),
    ranking: library.ryttingTables(english).ranking,
    prepared: exportText(test, 'prepared'),
    agreement: agreement({ ann: read('english.ann.phon'), bo: read('english.bo.phon') }).cohen_kappa,
    imported: imported.text,
    study: study.runs.map(({ scores }) => scores),
  };
  return JSON.parse(JSON.stringify(results));
}

export const manual: Manual = {
  folder: join(__dirname, '0.1.0'),
  storing: STORING,
  same: SAME,
  samePhones: SAME_PHONES,
  libraryCalls,
};
