import * as vscode from 'vscode';
import type { OpenCorpus } from '../corpora/open-corpus';
import { nameOf } from '../files';
import type { Services } from '../services';
import { ListView, type ListRow } from './list-view';

type Step = readonly [label: string, icon: string, command: string, tooltip: string];

const STEPS = {
  again: ['Segment again', 'refresh', 'segmentAgain', 'Repeat the run on the files as they are now.'],
  best: ['Find the words', 'play', 'segmentWithBest', 'Segment with the most accurate model.'],
  better: ['Try the most accurate model', 'play', 'segmentWithBest', 'Segment with the Best Model.'],
  other: [
    'Choose an algorithm…',
    'settings',
    'segmentWith',
    'Choose an algorithm and its settings, a word list or known lines.',
  ],
  errors: ['See what went wrong', 'graph', 'showDiagnostics', 'Open the scores and the errors.'],
  doubts: [
    'See the words and the doubts',
    'graph',
    'showDiagnostics',
    'Open the words that were found, and those that are least sure.',
  ],
  key: ['Key to the marks', 'info', 'showKey', 'What the shading and the marks in the text mean.'],
  annotate: [
    'Correct the words',
    'edit',
    'startAnnotating',
    'Go through the lines, with suggestions that learn from you.',
  ],
  compare: [
    'Compare algorithms',
    'table',
    'compareAlgorithms',
    'Run the usual algorithms on this corpus, and rank them.',
  ],
  export: ['Export…', 'export', 'export', 'Write the words as text, a table, a lexicon, or a tier for Praat or ELAN.'],
  model: ['Save the model…', 'save', 'saveModel', 'Keep what this run learned, to segment other texts with.'],
  statistics: ['Statistics', 'pie-chart', 'showStatistics', "Count the corpus's utterances, words and phones."],
  import: ['Import this transcript…', 'arrow-circle-right', 'importTranscripts', 'Turn it into a corpus of phones.'],
  study: ['Run this study', 'play', 'runStudy', 'Make the runs that are missing, and show the report.'],
} as const satisfies Record<string, Step>;

const TRANSCRIPT = /\.(cha|textgrid|eaf|flextext|ctm|phn|csv|tsv)$/i;
const OTHER_FILE = /\.(json|md|html|lt|lift|juncture|ts|js|py|r)$/i;

/** What can be done next with the file in front, the likeliest first. */
function stepsFor(uri: vscode.Uri, corpus: OpenCorpus | undefined): (keyof typeof STEPS | false)[] {
  if (uri.path.endsWith('study.json')) return ['study'];
  if (!corpus?.snapshot && TRANSCRIPT.test(uri.path)) return ['import'];
  if (!corpus?.snapshot && OTHER_FILE.test(uri.path)) return [];
  const shown = corpus?.current;
  const reading = (shown?.snapshot ?? corpus?.snapshot)?.reading;
  const hasGold = reading?.gold !== undefined && !reading.annotation;
  const needsGold = !hasGold && !reading?.annotation;
  if (!corpus || !shown) return ['best', 'other', needsGold && 'annotate', hasGold && 'compare', 'statistics'];
  return [
    corpus.outOfDate(shown) !== undefined && 'again',
    shown.tokenF === undefined ? 'doubts' : 'errors',
    'key',
    shown.run.algorithm !== 'best' && 'better',
    'other',
    needsGold && 'annotate',
    hasGold && 'compare',
    'export',
    shown.run.model !== undefined && 'model',
    'statistics',
  ];
}

function readingRows(uri: vscode.Uri, corpus: OpenCorpus | undefined): ListRow<string>[] {
  const snapshot = corpus?.current?.snapshot ?? corpus?.snapshot;
  if (!corpus || !snapshot) return [];
  const [, layout, facts = ''] = /^(.*?): (.*)$/s.exec(snapshot.description) ?? [];
  const outOfDate = corpus.outOfDate({ snapshot });
  const tooltip = `Read as ${snapshot.description}. ${outOfDate?.sentence ?? ''}`;
  const command = { command: 'juncture.changeReading', title: 'Change How This File Is Read', arguments: [uri] };
  const iconPath = new vscode.ThemeIcon('symbol-text');
  const parts = facts.split(/, (?![^(]*\))/);
  return [
    {
      key: 'layout',
      label: `Read as ${layout}`,
      description: outOfDate?.brief ?? 'change…',
      iconPath,
      tooltip,
      command,
    },
    ...[parts.slice(0, 2).map((part) => part.replace(/ \(.*/, '')), parts.slice(2)].map((some, index) => ({
      key: `facts ${index}`,
      label: '',
      description: some.join(', '),
      iconPath: new vscode.ThemeIcon('blank'),
      tooltip,
    })),
  ];
}

/** The file in front, how it was read, and what to do next. With no rows, the view shows its welcome. */
export function registerCorpusView({ corpora }: Services): vscode.Disposable {
  const list = new ListView<string>('corpus');
  const update = (): void => {
    const { activeUri: uri, active: corpus } = corpora;
    if (!uri) return list.show([]);
    const steps = stepsFor(uri, corpus).flatMap((key) => {
      if (!key) return [];
      const [label, icon, name, tooltip] = STEPS[key];
      const command = { command: `juncture.${name}`, title: label, arguments: [uri] };
      return { key, label, tooltip, command, iconPath: new vscode.ThemeIcon(icon) };
    });
    list.show([...readingRows(uri, corpus), ...steps], steps.length > 0 ? nameOf(uri) : undefined);
  };
  update();
  return vscode.Disposable.from(list, corpora.onDidChange(update));
}
