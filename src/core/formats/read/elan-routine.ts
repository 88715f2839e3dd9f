import { detached } from './transcript';
import type { Routine, XmlElement } from './xml';

const BLANK = String.raw`(?:[ \t]|\r?\n)`;
const SPACE = `${BLANK}{0,200}`;
const attribute = (name: string): string => String.raw`${BLANK}{1,200}${name}="([\w.-]+)"`;
/** Text that needs neither decoding nor a check. */
const PLAIN = String.raw`[^<&\]\0-\x1F\x7F-\x9F\u2028\uD800-\uDFFF\uFFFE\uFFFF]*`;

const TIME_SLOT = `<TIME_SLOT${attribute('TIME_SLOT_ID')}${attribute('TIME_VALUE')}${SPACE}/>`;
const ANNOTATION =
  `(<ANNOTATION>${SPACE})<ALIGNABLE_ANNOTATION` +
  `${attribute('ANNOTATION_ID')}${attribute('TIME_SLOT_REF1')}${attribute('TIME_SLOT_REF2')}>` +
  `${SPACE}<ANNOTATION_VALUE>(${PLAIN})</ANNOTATION_VALUE>${SPACE}</ALIGNABLE_ANNOTATION>${SPACE}</ANNOTATION>`;

const NONE = {};

const element = (
  name: string,
  attributes: XmlElement['attributes'],
  line: number,
  children: XmlElement[],
  text: string,
): XmlElement => ({ name, attributes, line, children, text });

/** Time slots and aligned annotations as ELAN writes them, which are nearly all of a file with a tier of phones. */
export const ELAN_ROUTINE: Routine = {
  pattern: new RegExp(`(?:${TIME_SLOT}|${ANNOTATION})${SPACE}`, 'g'),
  elementOf(match, lineAt) {
    const line = lineAt(0);
    if (match[1]) return element('TIME_SLOT', { TIME_SLOT_ID: match[1], TIME_VALUE: match[2] }, line, [], '');
    const inner = lineAt(match[3].length);
    const text = detached(match[7]);
    const attributes = { ANNOTATION_ID: match[4], TIME_SLOT_REF1: match[5], TIME_SLOT_REF2: match[6] };
    const value = element('ANNOTATION_VALUE', NONE, inner, [], text);
    return element('ANNOTATION', NONE, line, [element('ALIGNABLE_ANNOTATION', attributes, inner, [value], text)], text);
  },
};
