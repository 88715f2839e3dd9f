// Fits the weights of `best`, and writes them to src/core/algorithms/best/weights.json. For the benchmarks it fits them
// five times more, each without one fold of the languages, into bench/held-out/. The same corpora give the same bytes.
// Run as `npx tsx scripts/fit-best.ts`, or name the fits that are wanted: `all`, or a fold from 0 to 4.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../test/support/data';
import { fitWeights } from './best/fitting';
import { CHILD_DIRECTED, fieldLanguages, foldOf, FOLDS, heldOutPath, readLanguage } from './best/languages';

const FITS = ['all', ...Array.from({ length: FOLDS }, (_, fold) => String(fold))];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : FITS;
if (wanted.some((fit) => !FITS.includes(fit))) throw new Error(`The fits are: ${FITS.join(', ')}.`);

const languages = [...fieldLanguages(), ...CHILD_DIRECTED].map((name) => ({ name, sample: readLanguage(name) }));
for (const fit of wanted) {
  const samples = languages.filter(({ name }) => String(foldOf(name)) !== fit).map(({ sample }) => sample);
  const weights = fitWeights(samples);
  const path = fit === 'all' ? join(ROOT, 'src/core/algorithms/best/weights.json') : heldOutPath(Number(fit));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(weights)}\n`);
  console.log(`Wrote ${path}, from ${samples.length} corpora.`);
}
