import { alignRows, ALL_LEFT } from '../base/align';
import { formatCount, formatNumber, formatPercent, plural } from '../base/wording';
import type { Unit } from './corpus';
import type { CorpusStatistics } from './statistics';
import { type Counts, MATTR_WINDOW } from './word-counts';

export interface FactGroup {
  readonly title: string;
  readonly facts: readonly (readonly [name: string, value: string, help?: string])[];
}

const withShare = (part: number, whole: number): string => `${formatCount(part)} (${formatPercent(part / whole)}%)`;

const countFacts = ({ tokens, types, hapaxes }: Counts): FactGroup['facts'] => [
  ['Tokens', formatCount(tokens)],
  ['Types', formatCount(types)],
  ['Hapaxes', withShare(hapaxes, types), 'The types that occur once, and their share of all types.'],
];

export const UNIT_TITLES = { phone: 'Phone', syllable: 'Syllable' } as const;

/**
 * The figures as they are shown to people, in a terminal or on a page. Where the corpus's units are syllables, the
 * figures for phones are of those, and none is a vowel or a consonant.
 */
export function groupFacts(
  { utterances, phonesPerUtterance, phones, syllables, words }: CorpusStatistics,
  unit: Unit,
): FactGroup[] {
  const groups: (FactGroup | null)[] = [
    {
      title: 'Utterances',
      facts: [
        ['Total', formatCount(utterances)],
        [`Mean length in ${unit}s`, phonesPerUtterance.toFixed(2)],
        ...(words
          ? ([
              ['Mean length in words', words.wordsPerUtterance.toFixed(2)],
              ['Of a single word', withShare(words.singleWordUtterances, words.utterances)],
            ] as const)
          : []),
      ],
    },
    words && {
      title: 'Words',
      facts: [
        ...countFacts(words),
        [`Mean length in ${unit}s`, words.phonesPerWord.toFixed(2)],
        ...(unit === 'phone'
          ? ([
              [
                'Share of vowels',
                `${formatPercent(words.vowelShare)}%`,
                "The share of a word's phones, as a mean over tokens.",
              ],
            ] as const)
          : []),
        [
          'MATTR',
          words.mattr?.toFixed(3) ?? 'n/a',
          `The moving-average type-token ratio, over windows of ${MATTR_WINDOW} words.`,
        ],
        [
          'Normalised Segmentation Entropy',
          words.segmentationEntropy === null ? 'n/a' : `${formatNumber(words.segmentationEntropy)} bits`,
          'How ambiguous the utterances remain, per gap, to someone who knows the words and their frequencies.',
        ],
      ],
    },
    syllables && { title: unit === 'phone' ? 'Syllables' : 'Marked syllables', facts: countFacts(syllables) },
    { title: `${UNIT_TITLES[unit]}s`, facts: countFacts(phones) },
  ];
  return groups.filter((group) => group !== null);
}

/** Says why figures for words are missing or partial, if they are. */
export function describeCoverage({ utterances, words }: CorpusStatistics): string | undefined {
  if (!words) return 'This corpus marks no words, so there are no figures for them.';
  if (words.utterances === utterances) return undefined;
  return `Figures for words are over the ${plural(words.utterances, 'utterance')} whose words are marked.`;
}

export function formatStatistics(statistics: CorpusStatistics, unit: Unit = 'phone'): string {
  const groups = groupFacts(statistics, unit).map(({ title, facts }) =>
    [
      title,
      ...alignRows(
        facts.map(([name, value]) => [`  ${name}`, value]),
        { ...ALL_LEFT, widths: [33] },
      ),
    ].join('\n'),
  );
  const inventory = statistics.inventory.map(({ phone, count, isVowel }) => {
    const share = `${formatPercent(count / statistics.phones.tokens)}%`;
    return [formatCount(count), share, isVowel && unit === 'phone' ? 'vowel' : '', phone];
  });
  const lines = alignRows(inventory, { isRight: (column) => column < 2, widths: [11, 6, 5] });
  const heading = unit === 'phone' ? `Inventory, with vowels from ${statistics.vowelSource}` : 'Inventory';
  const listing = [heading, ...lines].join('\n');
  return `${[...groups, describeCoverage(statistics) ?? [], listing].flat().join('\n\n')}\n`;
}

export const statisticsJson = (statistics: CorpusStatistics): string =>
  `${JSON.stringify({ format: 'juncture-statistics', version: 1, ...statistics }, null, 2)}\n`;
