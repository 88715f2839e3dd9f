import { findAlgorithm } from '../../core/algorithms/registry';
import type { RunRequest } from '../../core/algorithms/request';
import { VERSION } from '../../core/base/version';
import type { ScoredRun } from '../../core/pages/score-run';
import type { Services } from '../services';
import MICROSECONDS_PER_PHONE from './microseconds-per-phone.json';

/** From scripts/fit-waits.ts. They stand until an algorithm has been timed on this machine. */
const FIRST_GUESSES: Readonly<Record<string, number | undefined>> = MICROSECONDS_PER_PHONE;
/** On a smaller corpus most of the time goes to starting up. */
const FEWEST_PHONES_TIMED = 10_000;

const keyOf = (algorithm: string): string => `pace/${VERSION}/${algorithm}`;

/** Remembers how fast an algorithm ran here, if it ran as it does by default. */
export function recordPace({ context }: Services, request: RunRequest, { run }: ScoredRun, milliseconds: number): void {
  const { parameters } = findAlgorithm(run.algorithm);
  const isUsual =
    run.unit === 'phone' &&
    !(request.model ?? request.train) &&
    Object.entries(run.parameters).every(([name, value]) => value === parameters[name].default);
  const phones = run.boundaries.length;
  if (isUsual && phones >= FEWEST_PHONES_TIMED)
    void context.globalState.update(keyOf(run.algorithm), { phones, milliseconds });
}

/** How long an algorithm is likely to take, with its defaults, on so many phones. */
export function describeWait({ context }: Services, algorithm: string, phones: number): string {
  const timed = context.globalState.get<{ phones: number; milliseconds: number }>(keyOf(algorithm));
  // A run that was over at once says little of a corpus a hundred times the size.
  const isTelling = timed && (timed.milliseconds > 1000 || phones < 3 * timed.phones);
  const pace = isTelling ? (1000 * timed.milliseconds) / timed.phones : (FIRST_GUESSES[algorithm] ?? 0);
  const seconds = (pace * phones) / 1e6;
  if (seconds < 1) return 'under a second';
  if (seconds < 8) return 'a few seconds';
  if (seconds < 55) return `about ${10 * Math.round(seconds / 10)} seconds`;
  if (seconds < 90) return 'about a minute';
  return seconds < 5400 ? `about ${Math.round(seconds / 60)} minutes` : `about ${Math.round(seconds / 3600)} hours`;
}
