import type { Cuts } from '../algorithms/algorithm';
import type { Run } from '../algorithms/run';
import { compare } from '../corpus/comparison';
import { confidenceOfPiece } from '../corpus/confidence';
import { type Corpus, piecesOf, spell, utteranceCount } from '../corpus/corpus';
import type { Reading } from '../corpus/read';
import { evaluateComparison } from '../evaluation/evaluate';
import { describeRunScope } from './describe-run';

const FORMAT_VERSION = 1;

function describeLine(corpus: Corpus, run: Run, utterance: number): object {
  const { morphs } = run;
  const sureness = ({ confidence }: Cuts, start: number, end: number): number | null =>
    confidence ? confidenceOfPiece(confidence, start, end) : null;
  const words = piecesOf(run.boundaries, corpus.starts[utterance], corpus.starts[utterance + 1]).map(
    ([start, end]) => ({
      word: spell(corpus, start, end),
      confidence: sureness(run, start, end),
      morphs:
        morphs &&
        piecesOf(morphs.boundaries, start, end).map(([from, to]) => ({
          morph: spell(corpus, from, to),
          confidence: sureness(morphs, from, to),
        })),
    }),
  );
  return { line: corpus.lines[utterance] + 1, known: run.known?.[utterance] === 1, words };
}

/** A run as JSON for other programs, with a line of text for each utterance. */
export function formatRunJson(reading: Reading, run: Run, corpusName: string): string {
  const { corpus, gold } = reading;
  const parameters = Object.entries(run.parameters).map(([name, value]) => [
    name,
    typeof value === 'object' ? value.name : value,
  ]);
  const head = {
    format: 'juncture-run',
    version: FORMAT_VERSION,
    juncture: run.version,
    corpus: corpusName,
    request: { ...run.request, parameters: Object.fromEntries(parameters) },
    supervised: run.supervised !== undefined,
    labels: run.labels,
    notes: [...run.notes, (gold && describeRunScope(reading, run)) ?? []].flat(),
    estimated_token_fscore: run.estimatedTokenF ?? null,
    scores: gold ? evaluateComparison(compare(corpus, gold, run)) : null,
  };
  const lines = Array.from({ length: utteranceCount(corpus) }, (_, at) =>
    JSON.stringify(describeLine(corpus, run, at)),
  );
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "lines": [\n    ${lines.join(',\n    ')}\n  ]\n}\n`;
}
