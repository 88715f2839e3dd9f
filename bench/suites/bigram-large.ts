import { largeCorpus, largeWithoutRepeats, report } from '../harness';
import { describeScored, segmentAndScore } from '../scored';

export const isSlow = true;

export function run(): void {
  const corpora = { 'large corpus': largeCorpus(), 'its lines paired at random': largeWithoutRepeats() };
  for (const [name, path] of Object.entries(corpora))
    report(`\`bigram\`, ${name}`, describeScored(segmentAndScore(path, 'bigram')), '600 s');
}
