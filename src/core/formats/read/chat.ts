import { splitList } from '../../base/list';
import { errorAt } from '../../base/errors';
import { quote } from '../../base/wording';
import { LINE_BREAK } from '../../corpus/locate';
import { asWritten, type MainTier, MainTierReader, readPhoTier, timesOf } from './main-tier';
import type { Speaker } from './tally';
import { isUnintelligible, placesIn, type ReadContext, refuseOverlong, type Utterance } from './transcript';

/** A header or a tier, with the lines that continue it. */
interface Entry {
  readonly line: number;
  text: string;
}

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  text.split(text.includes('\r') ? LINE_BREAK : '\n').forEach((content, line) => {
    const last = entries.at(-1);
    // A tab continues a tier. So do the spaces that editors put for one, unless a tier is merely indented.
    if (/^[@*%]|^ +(?:[*%][^\s:]+:\s|@[A-Z])/.test(content)) entries.push({ line, text: content });
    else if (last && /^(?:\s|$)/.test(content)) last.text += `\n${content}`;
    else if (content.trim() !== '') {
      throw errorAt({ line, column: 0 }, 'A line of CHAT begins with @, * or %, or with a tab if it continues one.');
    }
  });
  return entries;
}

/** An empty name stands for a language that is not given. */
const languagesIn = (list: string): string[] => (splitList(list).length > 0 ? splitList(list) : ['']);

/** What the headers have said so far. */
class Headers {
  /** The main one first, which is empty if the transcript does not name it. */
  languages: readonly string[] = [''];
  recording?: string;
  private readonly speakers = new Map<string, Speaker>();

  read(name: string, value: string): void {
    if (name === '@Languages') this.languages = languagesIn(value);
    if (name === '@Media')
      this.recording = /\bmissing\s*$/.test(value) ? undefined : value.split(',')[0].trim() || undefined;
    if (name === '@Participants') {
      // Files that were joined into one each bring their own participants.
      this.speakers.clear();
      for (const participant of value.split(',')) {
        const [code, ...rest] = participant.trim().split(/\s+/);
        this.speakers.set(code, { code, role: rest.at(-1) });
      }
    }
    if (name === '@ID') {
      const [language, , code, age = '', , , , role] = value.split('|').map((field) => field.trim());
      const years = /^\d+/.exec(age)?.[0];
      if (this.languages[0] === '') this.languages = languagesIn(language);
      this.speakers.set(code, { code, role: role || this.speakers.get(code)?.role, age: years ? +years : undefined });
    }
  }

  /** A fragment with no headers has speakers of no known role. */
  speaker(code: string): Speaker | undefined {
    return this.speakers.size === 0 ? { code } : this.speakers.get(code);
  }
}

const PHO = /^ *%x?pho:([^]*)/;
const TRANSLATION = /^ *%x?(?:eng|tra):([^]*)/;

/** One of the dependent tiers that follow a main tier. */
function tierAfter(entries: readonly Entry[], main: number, tier: RegExp): string | undefined {
  for (let at = main + 1; entries[at]?.text.trimStart().startsWith('%'); at++) {
    const match = tier.exec(entries[at].text);
    if (match) return match[1];
  }
  return undefined;
}

/** An utterance's language, or all of them with + between if it mixes several. */
function languageOf(tier: string, [first, second = '?']: readonly string[], read?: MainTier): string {
  const own = /\[- ([\w-]+)\]/.exec(tier)?.[1] ?? first;
  if (!read?.switches) return own;
  const named = read.switches.map((language) => language || (own === first ? second : first));
  // A word such as no@s:eng&spa is at home in either language.
  const switched = named.map((language) => (language.split('&').includes(own) ? own : language));
  return [...new Set([...(read.hasPlainWord ? [own] : []), ...switched])].join('+');
}

/** How `%pho` tiers stand in for words that they do not transcribe: a star, or a count such as `<2w>`. */
const NOT_IN_PHO = /\s\*(?!\S)|<\d*w>/;

/** Shared by all files, since a corpus repeats its words across them. */
const readers = new WeakMap<ReadContext, MainTierReader>();

/** The chosen speakers' utterances. Tiers that are not used are not parsed, so they cannot fail the file. */
export function readChat(text: string, context: ReadContext): Utterance[] {
  const { options, tally } = context;
  const reader = readers.get(context) ?? new MainTierReader();
  readers.set(context, reader);
  const headers = new Headers();
  const entries = entriesOf(text);
  const utterances: Utterance[] = [];

  entries.forEach(({ line, text: entry }, index) => {
    const kind = entry.trimStart()[0];
    if (kind === '%') return;
    const colon = entry.indexOf(':');
    const [name, tier] = [entry.slice(0, Math.max(colon, 0)).trim(), entry.slice(colon + 1)];
    if (kind === '@') return headers.read(name, tier);
    if (!/^\*\S+$/.test(name)) throw errorAt({ line, column: 0 }, 'A main tier begins with a code and a colon: *MOT:');
    const speaker = headers.speaker(name.slice(1));
    if (!speaker) throw errorAt({ line, column: 0 }, `${quote(name.slice(1))} is not among the @Participants.`);
    if (!tally.admits(speaker)) return;

    const pho = options.pho ? tierAfter(entries, index, PHO) : undefined;
    if (options.pho && pho === undefined) return tally.drop('noPho');
    refuseOverlong(pho ?? tier, line);
    const fail = (message: string, offset: number): never => {
      const place = placesIn(entry)(colon + 1 + offset);
      throw errorAt({ line: line + place.line, column: place.column }, message);
    };
    const read = pho === undefined ? reader.read(tier, fail) : undefined;
    const words = read?.words ?? readPhoTier(pho ?? '');
    if (words.some(isUnintelligible) || NOT_IN_PHO.test(pho ?? '')) return tally.drop('unintelligible');
    if (words.length === 0) return tally.drop('empty');
    tally.omit('filler', read?.fillers ?? 0);
    tally.omit('sign', read?.signs ?? 0);
    const { start, end } = timesOf(tier);
    const { languages, recording } = headers;
    const translation = tierAfter(entries, index, TRANSLATION);
    utterances.push({
      line,
      words,
      speaker: speaker.code,
      admitted: speaker,
      spelling: asWritten(tier),
      translation: translation && asWritten(translation),
      language: languageOf(tier, languages, read) || undefined,
      languages,
      recording,
      start,
      end,
      isPhonetic: options.pho,
    });
  });
  return utterances;
}
