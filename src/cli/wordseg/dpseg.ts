import { type Command, Option } from 'commander';
import { bigram } from '../../core/algorithms/bigram/bigram';
import { BIGRAM_PARAMETERS, type BigramParameters } from '../../core/algorithms/bigram/parameters';
import { resolveParameter } from '../../core/algorithms/parameters';
import { wholeNumber } from '../common-options';
import { checkOutputs } from '../output';
import { readSettings } from './dpseg-settings';
import { freshSeed, inform, inputArgument, parseSeed, warn } from './flags';
import { loadInputs, segmentAndWrite, type SegmenterFlags } from './run';
import { addSpareFlags, type SpareFlag, spareFlagsGiven } from './spare-flags';
import { load } from './texts';

interface Flags extends SegmenterFlags {
  readonly ngram: 'unigram' | 'bigram';
  readonly annealIterations: number;
  readonly nfolds?: number;
  readonly randseed?: number;
  readonly configFile?: string;
  readonly evalFile?: string;
}

/** The flags that set one parameter each, with wordseg's defaults. */
const PLAIN_FLAGS: readonly (readonly [flags: string, name: keyof BigramParameters, initial: number])[] = [
  ['-i, --burnin-iterations <n>', 'sweeps', 2000],
  ['--a1 <x>', 'word-discount', 0],
  ['--b1 <x>', 'word-concentration', 1],
  ['--a2 <x>', 'bigram-discount', 0],
  ['--b2 <x>', 'bigram-concentration', 1],
  ['-H, --hypersamp-ratio <x>', 'hyperparameter-step', 0.1],
  ['-b, --init-pboundary <x>', 'initial-cuts', 0],
  ['--anneal-start-temperature <x>', 'start-temperature', 1],
  ['--anneal-stop-temperature <x>', 'stop-temperature', 1],
  ['--anneal-a <x>', 'anneal-slope', 0],
  ['--anneal-b <x>', 'anneal-midpoint', 0.2],
];

const ONE_PASS = 'Use "juncture segment -a online", or another one-pass learner of "juncture algorithms".';

const SPARE_FLAGS: readonly SpareFlag[] = [
  { flags: '-m, --mode <mode>', takes: /^batch$/, instead: `Only batch is taken. ${ONE_PASS}` },
  {
    flags: '-E, --estimator <name>',
    takes: /^(?:F|T|flip|tree)$/,
    instead: `Only flip and tree are taken, which sample from the same posterior. ${ONE_PASS}`,
  },
  { flags: '--do-mbdp', instead: ONE_PASS },
  { flags: '-s, --nsubjects <n>', takes: /^1$/, instead: 'Run once for each subject, with another seed in -r.' },
  { flags: '--nchartypes <n>', takes: /^0$/, instead: 'Leave it out: the units of the input are counted.' },
  {
    flags: '--aeos <x>',
    takes: /^2(?:\.0*)?$/,
    instead: 'Leave it out: the end of an utterance is drawn as one more word, under --b1.',
  },
  ...[
    '-d, --debug-level <n>',
    '--trace-every <n>',
    '--result-field-separator <text>',
    '--eval-maximize',
    '--eval-interval <n>',
    '-D, --decay-rate <x>',
    '-S, --samples-per-utt <n>',
    '-p, --Pstop <x>',
    '--pya-beta-a <x>',
    '--pya-beta-b <x>',
    '--pya-gamma-s <x>',
    '--pya-gamma-c <x>',
    '-F, --forget-rate <n>',
    '-N, --token-memory <n>',
    '-L, --type-memory <n>',
    '--forget-method <method>',
  ].map((flags) => ({ flags })),
];

function plainOption([flags, name, initial]: (typeof PLAIN_FLAGS)[number]): Option {
  const parameter = BIGRAM_PARAMETERS[name];
  const option = new Option(
    flags,
    parameter.help[0].toLowerCase() + parameter.help.slice(1).replace(/\.( auto .*)?$/, ''),
  );
  return option.default(initial).argParser((text) => resolveParameter(`--${option.name()}`, parameter, text));
}

async function segment(path: string, { configFile, output }: Flags, command: Command): Promise<void> {
  checkOutputs([output], [configFile]);
  const values = configFile === undefined ? [] : await load(configFile, (text) => readSettings(text, command.options));
  for (const [name, value] of values) {
    if (command.getOptionValueSource(name) !== 'cli') command.setOptionValue(name, value);
  }
  const flags = command.opts<Flags>();
  const unused = spareFlagsGiven(command, SPARE_FLAGS);
  if (unused.length > 0) warn(flags, `These settings have no effect: ${unused.join(', ')}.`);
  if (flags.nfolds !== undefined) inform(flags, 'Folds have no effect: one run samples the whole corpus.');
  const plain = Object.fromEntries(
    PLAIN_FLAGS.map(([spelling, name]) => [name, Number(command.getOptionValue(new Option(spelling).attributeName()))]),
  );
  if (flags.annealIterations > plain.sweeps) warn(flags, `Annealing is fitted into the ${plain.sweeps} sweeps.`);
  const parameters = {
    ...plain,
    chains: 1,
    samples: 'last',
    ngram: flags.ngram === 'unigram' ? 1 : 2,
    'anneal-share': Math.min(1, flags.annealIterations / plain.sweeps),
  };
  const { source, train } = await loadInputs(path, { ...flags, testFile: flags.evalFile });
  await segmentAndWrite(bigram, source, { parameters, train, seed: flags.randseed ?? freshSeed() }, flags);
}

export function define(command: Command): void {
  command
    .addArgument(inputArgument('prepared'))
    .addOption(
      new Option('-n, --ngram <model>', 'the model of words').choices(['unigram', 'bigram']).default('bigram'),
    );
  for (const flag of PLAIN_FLAGS) command.addOption(plainOption(flag));
  command
    .option('--anneal-iterations <n>', 'the sweeps over which the temperature falls', wholeNumber(0), 0)
    .option('-r, --randseed <n>', 'the random seed (default: a new one each time)', parseSeed)
    .option('-f, --nfolds <n>', 'changes no result', wholeNumber(1))
    .option('-j, --njobs <n>', 'changes no result', wholeNumber(1))
    .option('-e, --eval-file <file>', 'segment this prepared text, having learned from the input')
    .option('-c, --config-file <file>', 'lines of "long-flag = value", over which the flags win')
    .action(segment);
  addSpareFlags(command, SPARE_FLAGS);
}
