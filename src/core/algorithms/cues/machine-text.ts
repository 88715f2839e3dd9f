import { InputError } from '../../base/errors';
import { formatCount } from '../../base/wording';
import { writeAtt, writeSymbols } from '../../fst/att';
import { compose } from '../../fst/compose';
import { Fst } from '../../fst/fst';
import { CUES } from './catalogue';
import { judgesOf } from './knowledge';
import { labelNames, labelOfUnit } from './labels';
import type { CueLearner } from './learner';
import { walkMachine } from './machines';

/** The cues that are one small machine each. */
export const WRITABLE_CUES = ['utterance', 'upper', 'lower', 'vowel', 'length', 'tp', 'mi'] as const;

/** A machine has up to twice the square of this in arcs. */
const MOST_SYMBOLS = 1000;

/** A cue as the paper has them: a transducer that reads any units and writes them with boundaries. With its symbols. */
export function writeCue(
  learner: CueLearner,
  name: (typeof WRITABLE_CUES)[number],
  finals = '',
): { machine: string; symbols: string } {
  const corpus = learner.training.corpus;
  if (corpus.symbols.length > MOST_SYMBOLS) {
    throw new InputError(
      `A machine is written only for a corpus of up to ${formatCount(MOST_SYMBOLS)} distinct units.`,
    );
  }
  const [judge] = judgesOf([{ name, weight: 1, knowledge: learner.knowledge(name, { context: 1, finals }) }]);
  if (!judge) throw new InputError(`The training corpus has nothing from which to learn "${CUES[name].title}".`);
  const anything = new Fst();
  anything.addState(0);
  corpus.symbols.forEach((_, unit) => anything.addArc(labelOfUnit(unit), labelOfUnit(unit), 0, 0));
  const symbols = labelNames(corpus.symbols);
  const fst = compose(anything, walkMachine(0), judge.machineFor({ corpus, start: 0, end: 0 }));
  return { machine: writeAtt(fst, symbols), symbols: writeSymbols(symbols) };
}
