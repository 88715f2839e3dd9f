// The samplers on excerpts. The suite bigram-large has `bigram` on every line.
import { largeCorpus, largeWithoutRepeats, report } from '../harness';
import { describeScored, segmentAndScore } from '../scored';

export const isSlow = true;

export function run(): void {
  report('`ag`, large corpus', describeScored(segmentAndScore(largeCorpus(), 'ag')), '600 s, 2000 MB');
  report(
    '`ag`, its lines paired at random',
    describeScored(segmentAndScore(largeWithoutRepeats(), 'ag')),
    '600 s, 2000 MB',
  );
  const scored = segmentAndScore(largeCorpus(), 'bigram', '--set', 'excerpt=500000');
  report('`bigram` with `excerpt=500000`, large corpus', describeScored(scored));
}
