import { SaxesParser } from 'saxes';
import { errorAt, type InputError } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { detached, placesIn } from './transcript';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The 0-based line where it begins. */
  readonly line: number;
  readonly children: XmlElement[];
  /** All the text inside it, with that of its children. */
  text: string;
}

export const childrenOf = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? [];

export const childOf = (element: XmlElement | undefined, name: string): XmlElement | undefined =>
  element?.children.find((child) => child.name === name);

/** Is called as an element closes, with those that hold it, outermost first. True means that it need not be kept. */
type Take = (element: XmlElement, ancestors: readonly XmlElement[]) => boolean;

/** An element that a program writes by the million, in one form. A pattern reads it several times as fast as the parser. */
export interface Routine {
  /** Matches only whole, well-formed elements without a lone CR. It has the flag g. */
  readonly pattern: RegExp;
  /** `lineAt` takes places in the match, in order. */
  elementOf(match: RegExpExecArray, lineAt: (offset: number) => number): XmlElement;
}

/** After these, what looks like an element may be none, or lines may end otherwise. */
const UNUSUAL = /<!|<\?(?!xml\s)|\r(?!\n)/;

/** Hands the routine elements to `close`, and the parser all that lies between them. Gives where the rest begins. */
function readRoutine(
  text: string,
  { pattern, elementOf }: Routine,
  parser: SaxesParser,
  blankLines: number,
  close: (element: XmlElement) => void,
): number {
  let done = 0;
  let lineEnd = text.indexOf('\n');
  /** Keeps the parser's line and column right, as if it had read up to `place`. */
  const passTo = (place: number): number => {
    parser.column += place - done;
    for (done = place; lineEnd >= 0 && lineEnd < place; lineEnd = text.indexOf('\n', lineEnd + 1)) {
      parser.line++;
      parser.column = place - lineEnd - 1;
    }
    return blankLines + parser.line - 1;
  };
  for (const match of text.matchAll(pattern)) {
    const start = match.index;
    if (start > done) {
      const between = text.slice(done, start);
      if (UNUSUAL.test(between) || !between.trimEnd().endsWith('>')) break;
      parser.write(between);
      done = start;
      if (lineEnd >= 0 && lineEnd < start) lineEnd = text.indexOf('\n', start);
    }
    close(elementOf(match, (offset) => passTo(start + offset)));
    passTo(start + match[0].length);
  }
  return done;
}

/** The root of a document. A reader that takes elements as they close never holds the whole tree. */
export function readXml(source: string, take?: Take, routine?: Routine): XmlElement {
  // Text editors leave blank lines above the declaration, which XML forbids and nobody means.
  const text = source.trimStart();
  const blankLines = source.slice(0, source.length - text.length).match(/\r\n?|\n/g)?.length ?? 0;
  const parser = new SaxesParser();
  const failure = (message: string): InputError =>
    errorAt({ line: blankLines + parser.line - 1, column: Math.max(parser.column - 1, 0) }, message);
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let line = 0;
  const addText = (piece: string): void => {
    const element = open.at(-1);
    // Indentation between elements is no part of any text.
    if (element && !(piece.charCodeAt(0) === 10 && piece.trim() === '')) element.text += detached(piece);
  };
  parser.on('error', ({ message }) => {
    const fault = message.replace(/^\d+:\d+: /, '');
    // The parser takes all that follows a bare & for the name of an entity.
    const bare = /&(?!#?\w+;)/.exec(
      text.replace(/<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)/g, (part) => part.replaceAll('&', ' ')),
    );
    if (bare)
      throw errorAt(placesIn(source)(source.length - text.length + bare.index), 'In XML, & must be written &amp;.');
    const isCutOff = /^(?:unclosed tag|unexpected end|document must contain)/.test(fault);
    throw failure(isCutOff ? 'The XML ends too soon: the file is cut off.' : `This is not valid XML: ${fault}`);
  });
  parser.on('doctype', () => {
    throw failure('This format has no DOCTYPE or entities.');
  });
  parser.on('opentagstart', () => (line = blankLines + parser.line - (parser.column === 0 ? 2 : 1)));
  parser.on('opentag', ({ name, attributes }) => {
    if (open.push({ name, attributes, line, children: [], text: '' }) > LIMITS.xmlDepth) {
      throw failure(`Elements are nested deeper than the limit of ${LIMITS.xmlDepth}.`);
    }
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  const close = (element: XmlElement): void => {
    const parent = open.at(-1);
    if (!parent) root = element;
    else if (!take?.(element, open)) {
      parent.children.push(element);
      parent.text += element.text;
    }
  };
  parser.on('closetag', () => close(open.pop() as XmlElement));
  parser.write(text.slice(routine ? readRoutine(text, routine, parser, blankLines, close) : 0)).close();
  return root as XmlElement;
}
