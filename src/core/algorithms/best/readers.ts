import { type Lines, Role } from './lines';
import { type Committee, Reader } from './reader';

/**
 * The untaught networks were fitted on rough beliefs, and so doubt what earlier passes found. The taught ones were fitted
 * on the good beliefs that known lines and word lists give, and so trust them. Both have the same width.
 */
export interface BestWeights {
  readonly untaught: Committee;
  readonly taught: Committee;
}

/** A reader keeps nothing between readings, so a thread shares one. */
const readers = new WeakMap<Committee | BestWeights, Reader>();

function shared(key: Committee | BestWeights, committee: Committee): Reader {
  if (!readers.has(key)) readers.set(key, new Reader(committee));
  return readers.get(key) as Reader;
}

/**
 * With nothing given, it builds the lexicon. The taught networks would cut more with each pass, and the untaught one that
 * was fitted apart from the quirks of languages has little sense of how long words are.
 */
export const untaughtReader = ({ untaught }: BestWeights): Reader =>
  shared(untaught, { ...untaught, networks: untaught.networks.slice(0, 1) });

/** All the networks, which segment best once there is a lexicon. */
export const wholeReader = (weights: BestWeights): Reader =>
  shared(weights, { ...weights.taught, networks: [...weights.taught.networks, ...weights.untaught.networks] });

/** Whether some lines have known ones or a word list among them. */
export const areTaught = ({ roles }: Lines): boolean => roles.some((role) => role >= Role.Known);

/** The reader that begins the lexicon of some lines. */
export const firstReaderFor = (weights: BestWeights, lines: Lines): Reader =>
  areTaught(lines) ? wholeReader(weights) : untaughtReader(weights);
