import { type Command, InvalidArgumentError, Option } from 'commander';
import { ag } from '../../core/algorithms/adaptor-grammar/ag';
import { writeGrammar } from '../../core/algorithms/adaptor-grammar/grammar';
import { effortOf, GRAMMAR_PARAMETERS, type GrammarParameters } from '../../core/algorithms/adaptor-grammar/parameters';
import { grammarFor, withDefaults } from '../../core/algorithms/adaptor-grammar/setup';
import { prepareMaterial } from '../../core/algorithms/material';
import { resolveParameter } from '../../core/algorithms/parameters';
import { InputError } from '../../core/base/errors';
import { plural } from '../../core/base/wording';
import { readTextFile } from '../../node/files';
import { wholeNumber } from '../common-options';
import { checkOutputs, writeOutput } from '../output';
import { freshSeed, inputArgument, parseSeed, warn } from './flags';
import { loadInputs, segmentAndWrite, type SegmenterFlags } from './run';
import { addSpareFlags, type SpareFlag } from './spare-flags';
import { shareOf } from './training-share';

interface Flags extends SegmenterFlags {
  readonly grammar?: string;
  readonly category: string;
  readonly saveGrammarTo?: string;
  readonly ignoreFirstParses?: number;
  readonly resamplePycacheNiter: number;
  readonly randseed?: number;
  readonly skipHastings?: boolean;
  readonly orderedParse?: boolean;
  readonly delayInit?: boolean;
  readonly trainFrac?: number;
  readonly randomTraining?: boolean;
}

/** The flags that set one parameter each, with wordseg's default where that is not the parameter's. */
const PLAIN_FLAGS: readonly (readonly [flags: string, name: keyof GrammarParameters, initial?: number])[] = [
  ['--nruns <n>', 'chains', 8],
  ['-n, --niterations <n>', 'sweeps', 2000],
  ['-x, --eval-every <n>', 'sample-every', 10],
  ['-a, --pya <x>', 'discount'],
  ['-b, --pyb <x>', 'concentration'],
  ['-e, --pya-beta-a <x>', 'discount-alpha'],
  ['-f, --pya-beta-b <x>', 'discount-beta'],
  ['-g, --pyb-gamma-s <x>', 'concentration-scale'],
  ['-i, --pyb-gamma-c <x>', 'concentration-shape'],
  ['-w, --weight <x>', 'rule-weight'],
  ['-U, --tstart <x>', 'start-temperature'],
  ['-t, --tstop <x>', 'stop-temperature'],
  ['-m, --anneal-iterations <n>', 'anneal-sweeps'],
  ['-Z, --zstop <x>', 'closing-temperature'],
  ['-z, --ziterations <n>', 'closing-sweeps'],
];

const SPARE_FLAGS: readonly SpareFlag[] = [
  { flags: '-d, --debug <n>' },
  { flags: '--tempdir <folder>' },
  { flags: '-P, --predictive-parse-filter' },
  { flags: '-E, --dirichlet-prior' },
  {
    flags: '-A, --print-analyses-train <file>',
    instead: 'Juncture writes no trees. For the constituents of one level, name it with --category and keep the seed.',
  },
  { flags: '-N, --print-analyses-last <n>' },
  { flags: '-C, --print-compact-trees' },
  {
    flags: '-G, --print-grammar-file <file>',
    instead:
      'Use "juncture train -a ag" to save what was learned, or --save-grammar-to for the rules that it starts from.',
  },
];

function share(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0, and at most 1.');
}

function integer(text: string): number {
  if (/^[-+]?\d{1,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of at most six digits.');
}

function parametersFrom(flags: Flags, command: Command): GrammarParameters {
  const plain: Partial<GrammarParameters> = Object.fromEntries(
    PLAIN_FLAGS.map(([spelling, name]) => {
      const option = new Option(spelling);
      const given: unknown = command.getOptionValue(option.attributeName());
      return [name, resolveParameter(option.short ?? `--${option.name()}`, GRAMMAR_PARAMETERS[name], given)];
    }),
  );
  const { sweeps } = effortOf(withDefaults(plain));
  const { 'sample-every': every } = withDefaults(plain);
  const { grammar, ignoreFirstParses: ignored = 0, resamplePycacheNiter: labelSweeps } = flags;
  if (ignored * every > sweeps / 2) {
    warn(flags, `Burn-in is at most half of -n, so it is ${plural(sweeps >> 1, 'sweep')}.`);
  }
  return withDefaults({
    ...plain,
    'grammar-file': grammar === undefined ? undefined : { name: grammar, text: readTextFile(grammar) },
    category: flags.category,
    decision: 'lines',
    excerpt: 'all',
    'burn-in': flags.ignoreFirstParses === undefined ? undefined : Math.min(Math.max(ignored, 0) * every, sweeps),
    'last-samples': Math.max(-ignored, 0),
    'label-sweeps': labelSweeps < 0 ? 'all' : labelSweeps,
    ...(flags.delayInit && { start: 'prior' }),
    hastings: !flags.skipHastings,
    shuffle: !flags.orderedParse,
  });
}

async function segment(path: string, flags: Flags, command: Command): Promise<void> {
  checkOutputs([flags.output, flags.saveGrammarTo], [path, flags.trainFile, flags.testFile, flags.grammar]);
  if (flags.category.trim() === '') throw new InputError('--category must name a category.');
  const parameters = parametersFrom(flags, command);
  const seed = flags.randseed ?? freshSeed();
  const { source, train: whole } = await loadInputs(path, flags);
  const { trainFrac = 1, randomTraining } = flags;
  const train = trainFrac < 1 ? shareOf(whole ?? source, trainFrac, randomTraining ? seed : undefined) : whole;
  if (flags.saveGrammarTo !== undefined) {
    const { test, vowels } = prepareMaterial(source, train, 'phone');
    await writeOutput(flags.saveGrammarTo, writeGrammar(grammarFor(parameters, test.corpus.symbols, vowels)));
  }
  await segmentAndWrite(ag, source, { parameters: { ...parameters }, train, seed }, flags);
}

export function define(command: Command): void {
  command
    .addArgument(inputArgument('prepared'))
    .option('-T, --train-file <file>', 'learn from this prepared text, and not from the input')
    .addOption(
      new Option('-u, --test-file <file>', 'segment this prepared text, having learned from the input').conflicts(
        'trainFile',
      ),
    )
    .option('-s, --train-frac <share>', 'learn from only this first share of the training text (default: 1)', share)
    .option('-S, --random-training', 'draw that share at random')
    .option('--grammar <file>', "an .lt grammar (default: a unigram grammar of the input's units)")
    .option('--category <name>', 'the category to cut at', 'Colloc0')
    .option('--save-grammar-to <file>', 'write the grammar here')
    .option('-j, --njobs <n>', 'chains to run at once, which changes no result (default: all cores)', wholeNumber(1))
    .option(
      '--ignore-first-parses <n>',
      'samples to discard, or if negative to keep from the end (default: those of 100 sweeps)',
      integer,
    );
  for (const [flags, name, initial] of PLAIN_FLAGS) {
    const { help, default: standard } = GRAMMAR_PARAMETERS[name];
    command.addOption(
      new Option(flags, help[0].toLowerCase() + help.slice(1).replace(/\.( auto .*)?$/, '')).default(
        initial ?? standard,
      ),
    );
  }
  command
    .on('option:pya-beta-a', (value: string) => {
      if (Number(value) < 0)
        command.error('error: -e cannot anneal the discount. Give it a prior, or fix it with -e 0.');
    })
    .option('-R, --resample-pycache-niter <n>', 'sweeps that resample cached subtrees; -1 is all', integer, -1)
    .option('-r, --randseed <n>', 'the random seed (default: a new one each time)', parseSeed)
    .option('-D, --delay-init', 'draw all the first trees from the prior, before counting any')
    .option('-H, --skip-hastings', 'skip the Metropolis-Hastings correction')
    .option('-I, --ordered-parse', 'visit the utterances in order')
    // wordseg's manual gives this spelling of -i, which its command takes for a call for help.
    .helpOption('--help')
    .option('-h [x]', 'with a number, the same as -i; without, this help')
    .on('option:h', (shape: string | null) =>
      shape === null ? command.help() : command.setOptionValue('pybGammaC', shape),
    )
    .action(segment);
  addSpareFlags(command, SPARE_FLAGS);
}
