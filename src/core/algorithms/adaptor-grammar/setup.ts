import { inFile, InputError } from '../../base/errors';
import { quote } from '../../base/wording';
import { type Corpus, utteranceOf } from '../../corpus/corpus';
import type { Known } from '../../corpus/known';
import { resolveParameters } from '../parameters';
import type { Schedule } from '../sampling/chain';
import type { ChainSettings, GrammarSetup } from './chain';
import { expand } from './expansion';
import { type Grammar, parseGrammar } from './grammar';
import { generateGrammar, isWordCategory } from './grammars';
import { toNormalForm, type NormalForm, START_SYMBOL } from './normal-form';
import { effortOf, GRAMMAR_PARAMETERS, type GrammarParameters } from './parameters';

export const withDefaults = (given: Partial<GrammarParameters>): GrammarParameters =>
  resolveParameters({ id: 'ag', parameters: GRAMMAR_PARAMETERS }, given) as unknown as GrammarParameters;

export const formOf = (
  grammar: Grammar,
  symbols: readonly string[],
  marked: number[],
  given: GrammarParameters,
): NormalForm => toNormalForm(grammar, symbols, marked, { ...given, weight: given['rule-weight'] });

/** Throws a located `InputError` unless the text is a grammar that the sampler can use. */
export function checkGrammar(text: string): void {
  expand(formOf(parseGrammar(text), [], [], withDefaults({})), START_SYMBOL);
}

/** The user's grammar, or else a generated one. */
export function grammarFor(
  parameters: GrammarParameters,
  symbols: readonly string[],
  vowels: () => Uint8Array,
): Grammar {
  const file = parameters['grammar-file'];
  if (!file) return generateGrammar(parameters.grammar, symbols, vowels);
  if (parameters.grammar !== GRAMMAR_PARAMETERS.grammar.default) {
    throw new InputError('Give either grammar or grammar-file, not both.');
  }
  return inFile(file.name, () => (checkGrammar(file.text), parseGrammar(file.text)));
}

export function findCategories({ categories }: Grammar, wanted: string): number[] {
  const names = categories.map(({ name }) => name);
  const chosen = wanted.normalize().match(/\S+/g) ?? names.filter(isWordCategory);
  const missing = chosen.find((name) => !names.includes(name));
  if (chosen.length > 0 && missing === undefined) return chosen.map((name) => names.indexOf(name));
  const fault = missing === undefined ? 'Word. Say which category to cut at' : quote(missing);
  throw new InputError(`The grammar has no category ${fault}. It has ${quote(names.join(' '), 300)}.`);
}

function refuseMissingUnits({ rules }: NormalForm, corpus: Corpus): void {
  const derivable = new Set(rules.map(({ symbol }) => symbol));
  if (corpus.symbols.every((_, symbol) => derivable.has(symbol))) return;
  const position = corpus.units.findIndex((symbol) => !derivable.has(symbol));
  if (position < 0) return;
  const unit = quote(corpus.symbols[corpus.units[position]]);
  const line = corpus.lines[utteranceOf(corpus, position)] + 1;
  throw new InputError(`The grammar has no terminal ${unit}, which is in line ${line} of the corpus.`);
}

function settingsOf(parameters: GrammarParameters): ChainSettings {
  const { 'discount-alpha': alpha, 'discount-beta': beta, 'label-sweeps': labelSweeps } = parameters;
  const { 'concentration-shape': shape, 'concentration-scale': scale } = parameters;
  const discount = alpha > 0 && beta > 0 ? { alpha, beta } : undefined;
  const concentration = { shape, scale, minimum: 1e-17, maximum: Infinity };
  return {
    learnsRules: parameters['learn-rules'],
    hastings: parameters.hastings,
    window: parameters.window,
    shuffles: parameters.shuffle,
    start: effortOf(parameters).start,
    labelSweeps: labelSweeps === 'all' ? Infinity : labelSweeps,
    priors: shape > 0 && scale > 0 ? { discount, concentration, turns: 3, step: 8 } : undefined,
  };
}

export function scheduleOf(parameters: GrammarParameters): Schedule {
  const { sweeps } = effortOf(parameters);
  const { 'sample-every': every, 'last-samples': last, 'anneal-sweeps': annealed } = parameters;
  const { 'start-temperature': start, 'stop-temperature': stop } = parameters;
  const temperatures = Float64Array.from({ length: sweeps }, (_, sweep) => {
    if (sweep >= sweeps - parameters['closing-sweeps']) return parameters['closing-temperature'];
    return sweep < annealed - 1 ? start * (stop / start) ** (sweep / (annealed - 1)) : stop;
  });
  const burnIn =
    last > 0 ? (Math.ceil(sweeps / every) + 1 - last) * every : Math.min(parameters['burn-in'], sweeps >> 1);
  return { temperatures, burnIn, every, votes: parameters.decision === 'lines' };
}

/** What all the chains of a run share. */
export function setUp(
  { corpus, known, vowels }: { readonly corpus: Corpus; readonly known?: Known; readonly vowels: () => Uint8Array },
  parameters: GrammarParameters,
): GrammarSetup & { readonly grammar: Grammar } {
  const grammar = grammarFor(parameters, corpus.symbols, vowels);
  const words = findCategories(grammar, parameters.category);
  const form = formOf(grammar, corpus.symbols, words, parameters);
  refuseMissingUnits(form, corpus);
  return { grammar, known, form, words, settings: settingsOf(parameters) };
}
