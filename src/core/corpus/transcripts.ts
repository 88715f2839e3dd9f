import { InputError } from '../base/errors';
import { LINE_BREAK } from './locate';

const TIME = String.raw`\d+(?:[.,]\d+)?`;
const lineOf = (...fields: string[]): RegExp => new RegExp(`^\\s*${fields.join('\\s+')}\\s*$`);

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^\s*@(?:UTF8|Begin|PID:|Font:|Languages:|Participants:)|^\*\w+:\t.*\r?\n%\w+:\t/, 'a CHAT transcript'],
  [/^\s*(?:File type = "ooTextFile|"Praat chronological)/, 'a Praat TextGrid'],
  [/^\s*<\?xml/, 'an XML file, such as ELAN and FLEx write'],
  [/^\s*\\_sh\s|^\s*\\\w+(?:[ \t].*)?\r?\n(?:.*\r?\n){0,9}?\\\w+\s/, 'a Toolbox file or glossed text'],
  [/^\s*signal \S[^]{0,500}^#\s*$/m, "one of Buckeye's timed lists"],
];

/** Lines of one label each, with its times. */
const TIMED_LISTS: readonly (readonly [RegExp, string])[] = [
  [lineOf(String.raw`\d+[.,]\d+`, String.raw`\d{2,3}`, String.raw`[^\s\d]\S*(?:;.*)?`), "one of Buckeye's timed lists"],
  [lineOf(TIME, TIME, String.raw`\S+(?:\s+-?${TIME})?`), 'a timed list of phones or words, as TIMIT has'],
  [
    lineOf(
      String.raw`\S+`,
      String.raw`\S+`,
      String.raw`\d*\.\d+`,
      String.raw`\d*\.\d+`,
      String.raw`\S+(?:\s+${TIME})?`,
    ),
    'a CTM file, a timed list of phones or words',
  ],
];

function kindOf(head: string): string | undefined {
  const opening = head.slice(0, 3000);
  const signed = SIGNATURES.find(([signature]) => signature.test(opening));
  if (signed || !/\d\d|\d[.,]\d/.test(opening)) return signed?.[1];
  const lines = head.split(LINE_BREAK, 200).filter((line) => /\S/.test(line) && !line.startsWith(';;'));
  return TIMED_LISTS.find(([row]) => lines.filter((line) => row.test(line)).length > 0.8 * lines.length)?.[1];
}

/** Refuses the opening of a file that has to be imported, whose markup would otherwise pass for phones. */
export function refuseTranscript(head: string): void {
  const kind = kindOf(head);
  if (kind)
    throw new InputError(`This is ${kind}, not a phonemized corpus. Import it first.`, { remedies: ['import'] });
}
