import { inFile, InputError } from '../../base/errors';
import { type TextFile, withoutFolder } from '../../base/text-file';
import { formatCount, plural, some } from '../../base/wording';
import type { Corpus } from '../../corpus/corpus';
import type { WordList, WordListEntry } from '../../corpus/word-list';
import { type Casing, casingOf, type Phonemizer } from '../phonemize/phonemizer';
import { wordSplitter } from '../read/text';
import { type HeadwordForm, formsOf, type Script } from './headwords';
import { readScripts } from './scripts';
import { Units } from './units';

/** For each form its phones, or nothing if it is unknown. */
type Phones = readonly (readonly string[] | undefined)[];

/** The entries by which the ways to read a list are compared. */
function sampleOf(script: Script): Script {
  const step = Math.ceil(script.headwords.length / 300);
  return { ...script, headwords: script.headwords.filter((_, at) => at % step === 0) };
}

/** How well a sample suits the corpus: above all by the words that occur in it, and then by those that it can spell. */
function fitOf(said: Phones, script: Script, units: Units): number {
  const known = said.filter((phones): phones is string[] => !!phones?.every((phone) => units.has(phone)));
  const occurring = known.filter((phones) => phones.length > 1 && units.occurs(phones)).length;
  return ((occurring + known.length / 100) * script.headwords.length) / sampleOf(script).headwords.length;
}

/** The first, unless another fits clearly better. */
const bestOf = <Way extends { fit: number }>(ways: readonly Way[]): Way =>
  ways.reduce((best, way) => (way.fit > 1.1 * best.fit ? way : best));

const inUnits = (forms: readonly HeadwordForm[], { isSpaced }: Script, units: Units): Phones =>
  forms.map(({ bare }) => (isSpaced ? units.respell(bare.split(/\s+/)) : units.split(bare)));

/** The phones that a phonemizer gives to forms, with their punctuation taken off as a transcript's would be. */
async function pronounceForms(
  forms: readonly HeadwordForm[],
  phonemizer: Phonemizer,
  casing: Casing | undefined,
): Promise<Phones> {
  const splitWords = wordSplitter(phonemizer.letters);
  const spellings = forms.map(({ bare }) =>
    phonemizer.isVerbatim ? bare.replace(/[/[\]= ]/g, '') : splitWords(bare.replaceAll('=', '-')).join(''),
  );
  const distinct = [...new Set(spellings)];
  const said = await phonemizer.pronounce(distinct, casing, () => undefined);
  const phonesOf = new Map(distinct.map((spelling, at) => [spelling, said[at].phones]));
  return spellings.map((spelling) => phonesOf.get(spelling));
}

/** Each word once. Homophones of one kind share an entry, with all their glosses. */
function distinctEntries(forms: readonly HeadwordForm[], said: Phones): WordListEntry[] {
  const entries = new Map<string, WordListEntry>();
  forms.forEach(({ kind, spelling, written = spelling, gloss }, at) => {
    const phones = said[at];
    if (!phones?.length) return;
    const key = `${kind} ${phones.join(' ')}`;
    const first = entries.get(key);
    if (!first) entries.set(key, { phones, kind, spelling: written, ...(gloss && { gloss }) });
    else if (gloss && (first.gloss?.length ?? 0) < 500 && !`; ${first.gloss}; `.includes(`; ${gloss}; `))
      entries.set(key, { ...first, gloss: first.gloss ? `${first.gloss}; ${gloss}` : gloss });
  });
  return [...entries.values()];
}

function finish(file: TextFile, forms: readonly HeadwordForm[], said: Phones, units: Units, notes: string[]): WordList {
  const { name } = withoutFolder(file);
  const entries = distinctEntries(forms, said);
  const unknown = [...new Set(forms.flatMap(({ spelling }, at) => (said[at] ? [] : spelling)))];
  const foreign = entries.filter(({ phones }) => !phones.every((phone) => units.has(phone)));
  const lacking = some([...new Set(foreign.flatMap(({ phones }) => phones.filter((phone) => !units.has(phone))))]);
  const edges = [0, -1].map((edge) => entries.filter(({ phones }) => units.has(phones.at(edge) ?? '')).length);
  if (Math.min(...edges) <= (entries.length + unknown.length) / 2) {
    const why =
      unknown.length > foreign.length
        ? `These have no pronunciation: ${some(unknown)}`
        : foreign.length > 0
          ? `The corpus lacks ${lacking}`
          : '';
    throw new InputError(
      `${file.name}: half or more of its words are not spelled with the corpus's units. ${why}`.trim(),
    );
  }
  if (unknown.length > 0)
    notes.push(
      `Left out ${plural(unknown.length, 'entry', 'entries')} of ${name} with no pronunciation: ${some(unknown)}`,
    );
  if (foreign.length > 0)
    notes.push(
      `In ${formatCount(foreign.length)} of the ${plural(entries.length, 'entry', 'entries')} of ${name}, there is a phone that the corpus lacks: ${lacking}`,
    );
  return { name, entries, notes };
}

function asWritten(script: Script, units: Units): { script: Script; fit: number; isCertain: boolean } {
  const sample = inUnits(formsOf(sampleOf(script), units.alphabet), script, units);
  // A list whose words all occur as they stand needs no phonemizer, which this computer may not have.
  const isCertain = sample.length >= 20 && sample.every((phones) => phones && units.occurs(phones));
  return { script, fit: fitOf(sample, script, units), isCertain };
}

const describeChoice = ({ name }: Script, scripts: readonly Script[]): string[] =>
  scripts.length > 1 ? [`The word list's words were taken from ${name}.`] : [];

/** A word list of any format that is written in the corpus's own units. */
export function readWordList(file: TextFile, corpus: Corpus): WordList {
  const units = new Units(corpus);
  const scripts = inFile(file.name, () => readScripts(file, units));
  const { script } = bestOf(scripts.map((each) => asWritten(each, units)));
  const forms = formsOf(script, units.alphabet);
  return finish(file, forms, inUnits(forms, script, units), units, describeChoice(script, scripts));
}

/** A word list that is spelled as the corpus's transcripts were, unless it proves to be in the corpus's units already. */
export async function phonemizeWordList(
  file: TextFile,
  corpus: Corpus,
  phonemizer: Phonemizer,
  language?: string,
): Promise<WordList> {
  const units = new Units(corpus);
  const scripts = inFile(file.name, () => readScripts(file, units));
  const spoken = async (script: Script): Promise<{ forms: HeadwordForm[]; said: Phones }> => {
    const forms = formsOf(
      script,
      phonemizer.isVerbatim ? units.alphabet : (phonemizer.letters ?? '').replace(/[-=]/g, ''),
    );
    const said = await pronounceForms(
      forms,
      phonemizer,
      script.isSpaced || script.isPhonetic ? 'exact' : casingOf(language),
    );
    return { forms, said: said.map((phones) => phones && units.respell(phones)) };
  };
  const ways: { script: Script; fit: number; isSpelled?: boolean }[] = [];
  for (const script of scripts) {
    const written = asWritten(script, units);
    const isReadable = !(script.isSpaced || script.isPhonetic) || phonemizer.readsPhones;
    const fit = isReadable && !written.isCertain ? fitOf((await spoken(sampleOf(script))).said, script, units) : -1;
    ways.push(written.fit > fit ? written : { script, fit, isSpelled: true });
  }
  const { script, isSpelled } = bestOf(ways);
  const notes = describeChoice(script, scripts);
  if (!isSpelled) {
    const forms = formsOf(script, units.alphabet);
    return finish(file, forms, inUnits(forms, script, units), units, notes);
  }
  const { forms, said } = await spoken(script);
  return finish(file, forms, said, units, [
    ...notes,
    `The word list went through ${phonemizer.name}, as the text did.`,
  ]);
}
