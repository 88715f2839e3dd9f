import { readFileSync, writeFileSync } from 'node:fs';
import { benchFile, describeTiming, largeCorpus, largeWithoutRepeats, report, timeJuncture } from '../harness';
import { describeScored, segmentAndScore } from '../scored';

export const isSlow = true;

export function run(): void {
  const corpora = {
    'the large corpus': largeCorpus(),
    'the large corpus with its lines paired': largeWithoutRepeats(),
  };
  for (const [name, path] of Object.entries(corpora)) {
    const model = benchFile('large.juncture');
    report(`\`best\` on ${name}`, describeScored(segmentAndScore(path, 'best')), '180 s, 1500 MB');
    const tenth = benchFile('tenth.txt');
    const lines = readFileSync(path, 'utf8').split('\n');
    writeFileSync(tenth, lines.filter((_, line) => line % 10 === 0).join('\n'));
    report('On every tenth line of it', describeScored(segmentAndScore(tenth, 'best')), 'no more accurate');
    timeJuncture(['train', path, '-a', 'best', '-o', model], 1);
    report(
      'Its saved model on the same',
      describeTiming(timeJuncture(['segment', path, '--model', model], 1)),
      '30 s, 600 MB',
    );
  }
}
