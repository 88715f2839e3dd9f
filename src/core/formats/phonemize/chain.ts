import { fileNameOf } from '../../base/text-file';
import { plural, some } from '../../base/wording';
import { looseKey } from '../../corpus/spellings';
import { splitStress } from '../../corpus/stress';
import { isIpaVowel } from '../../corpus/vowels';
import { asListed, type Phonemizer, type Pronunciation } from './phonemizer';

/** Gives each phone one spelling, the first that it meets, so that a typed tʃ is not a phone apart from t͡ʃ. */
class KnownPhones {
  private readonly spellings = new Map<string, string>();
  private readonly respelled = new Map<string, string>();

  /** Takes in a phone, and adds it to `news` if it is a new one. */
  respell(phone: string, news?: Set<string>): string {
    let respelled = this.respelled.get(phone);
    if (respelled !== undefined) return respelled;
    const [key, bare] = [looseKey(phone), splitStress(phone).phone];
    if (!this.spellings.has(key)) {
      this.spellings.set(key, bare);
      news?.add(bare);
    }
    respelled = phone.replace(bare, () => this.spellings.get(key) ?? bare);
    this.respelled.set(phone, respelled);
    return respelled;
  }
}

const nameOf = ({ name }: Phonemizer): string => fileNameOf(name);

/** Asks each phonemizer in turn for the words that those before it lack. Phones are spelled as `main` spells them. */
export function chainPhonemizers(chain: readonly Phonemizer[], main: Phonemizer): Phonemizer {
  const inventory = new KnownPhones();
  const vowels = [...(main.syllables?.vowels ?? [])];
  for (const phone of [...vowels, ...(main.syllables?.onsets.flat() ?? [])]) inventory.respell(phone);
  return {
    ...main,
    name: chain.map(nameOf).join(', then '),
    syllables: main.syllables && { ...main.syllables, vowels },

    async pronounce(words, casing, note) {
      // These are phones, and no words to look up.
      if (casing === 'exact') return main.pronounce(words, casing, note);
      const said: Pronunciation[] = words.map(() => ({}));
      const answered = new Map<Phonemizer, number[]>();
      let open = [...words.keys()];
      for (const link of chain) {
        const answers = await link.pronounce(
          open.map((at) => words[at]),
          casing,
          note,
        );
        open.forEach(
          (at, index) => (said[at] = answers[index].phones || !said[at].missing ? answers[index] : said[at]),
        );
        answered.set(
          link,
          open.filter((at) => said[at].phones),
        );
        open = open.filter((at) => !said[at].phones);
      }

      const own = answered.get(main) ?? [];
      for (const at of own) for (const phone of said[at].phones ?? []) inventory.respell(phone);
      for (const [link, given] of answered) {
        if (link === main || given.length === 0) continue;
        const news = new Set<string>();
        for (const at of given)
          said[at] = { ...said[at], phones: said[at].phones?.map((phone) => inventory.respell(phone, news)) };
        vowels.push(...[...news].filter(isIpaVowel));
        const examples = some(given.map((at) => asListed(words[at])));
        note(`${nameOf(link)} gave the phones of ${plural(given.length, 'word')}: ${examples}`);
        if (news.size > 0 && own.length > 0)
          note(`These phones came from ${nameOf(link)}, and never from ${nameOf(main)}: ${[...news].join(' ')}`);
      }
      return said;
    },
  };
}
