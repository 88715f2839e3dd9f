import { type Child, h, hint, section } from '../shared/dom';
import { excerptKey, excerptList } from './excerpts';
import type { RunFeed } from './feed';
import { groupingTable } from './occurrences';
import { doubtfulWords, wordsInContext } from './without-gold';

export const errors = (feed: RunFeed): Child => [
  section(
    'Collocations left whole',
    hint(
      'Pairs of words that under-segmentation joins. Those at the top go together so often that a learner might well take them for one. ',
      'G² says how surely the two go together, and PMI how closely.',
    ),
    groupingTable(feed, 'collocations', 'collocations'),
  ),
  section(
    'Pieces cut off',
    hint('What over-segmentation cuts words into. A piece that comes off many different words is often an affix.'),
    groupingTable(feed, 'pieces', 'pieces'),
  ),
];

const scoredLexicon = (feed: RunFeed): Child => [
  section(
    'Words found',
    hint('How often each is a gold word in that place.'),
    groupingTable(feed, 'foundWords', 'words found', 15),
  ),
  section('Gold words', hint('How often each was found.'), groupingTable(feed, 'goldWords', 'gold words', 15)),
];

export const lexicon = (feed: RunFeed): Child =>
  h(
    'div',
    { class: 'columns' },
    feed.page.has.gold ? scoredLexicon(feed) : wordsInContext(feed, 25),
    feed.page.has.morphs && section('Morphs found', groupingTable(feed, 'foundMorphs', 'morphs found', 15)),
    doubtfulWords(feed, 15),
  );

export const readingView = (feed: RunFeed): Child =>
  section(
    'The text, in words',
    excerptKey(feed),
    hint('Search for phones, a spelling or a translation, or type :120 to go to line 120.'),
    excerptList(feed, 50),
  );
