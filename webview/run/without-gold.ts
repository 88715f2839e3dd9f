import { formatCount } from '../../src/core/base/wording';
import { type Child, h, hint, later, section } from '../shared/dom';
import type { RunFeed } from './feed';
import { actionLink } from './header';
import { groupingTable } from './occurrences';

function estimate({ page }: RunFeed): Child {
  const { estimatedTokenF, editor } = page;
  if (estimatedTokenF === undefined) {
    return hint(
      'There are no marked words to score against, and these words come with no estimate of their accuracy. ',
      'The Best Model gives one.',
      editor && actionLink('Segment with it', 'segmentWithBest'),
    );
  }
  const percent = Math.round(100 * estimatedTokenF);
  return [
    h('p', {}, 'Expect about ', h('b', { class: 'estimate' }, `${percent} words in 100`), ' to be right.'),
    hint(
      "This is the model's own estimate of its token F, and can be far from the truth: there are no marked words to score against. ",
      'Correcting some lines gives a true score, and improves the rest.',
      editor && actionLink('Start annotating', 'startAnnotating'),
    ),
  ];
}

export const accuracyToExpect = (feed: RunFeed): Child =>
  section(
    'How good are these words?',
    estimate(feed),
    later(
      feed
        .ask('wordCounts', null)
        .then(({ tokens, types, phones }) =>
          h(
            'p',
            {},
            `It found ${formatCount(tokens)} words, ${formatCount(types)} of them different, with ${(phones / tokens).toFixed(1)} phones on average.`,
          ),
        ),
    ),
  );

export const doubtfulWords = (feed: RunFeed, pageSize: number): Child =>
  feed.page.has.confidence &&
  section(
    'Doubtful words',
    hint('Where the run was least sure, the commonest first. Click a row to see it in the text.'),
    groupingTable(feed, 'doubts', 'doubtful words', pageSize),
  );

export const wordsInContext = (feed: RunFeed, pageSize: number): Child =>
  section(
    'Words found',
    hint('The commonest first. “Alone” counts the times that a word is a whole utterance.'),
    groupingTable(feed, 'wordsInContext', 'words found', pageSize),
  );
