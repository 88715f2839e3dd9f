// What study files and experiment files share: JSON with comments, and faults shown where they lie.
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import type { z } from 'zod';
import { errorAt, type InputError } from '../base/errors';
import { quote } from '../base/wording';

export type JsonPath = readonly PropertyKey[];
export type Fault = readonly [path: JsonPath, message: string];

const DEEPEST = 20;

function errorAtOffset(text: string, offset: number, message: string): InputError {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return errorAt({ line: lines.length - 1, column: lines[lines.length - 1].length }, message);
}

function parseJson(text: string): Node {
  // The parser recurses, and keeps the last of two equal keys without a word.
  const open: Set<string>[] = [];
  const enter = (offset: number): void => {
    if (open.push(new Set()) > DEEPEST) throw errorAtOffset(text, offset, 'This is nested too deeply.');
  };
  const leave = (): void => void open.pop();
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(name, offset) {
      if (open.at(-1)?.has(name)) throw errorAtOffset(text, offset, `${quote(name)} is given twice.`);
      open.at(-1)?.add(name);
    },
  });
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (tree && errors.length === 0) return tree;
  const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw errorAtOffset(text, errors[0].offset, `This is not valid JSON: ${cause.toLowerCase()}.`);
}

export function faultOf(issue: z.core.$ZodIssue, outer: JsonPath = []): Fault {
  const path = [...outer, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return [[...path, issue.keys[0]], `${quote(issue.keys[0])} is no setting here.`];
  if (issue.code === 'invalid_union') {
    // The form that the user meant is the one whose type fits.
    const meant = issue.errors.find(([first]) => first.code !== 'invalid_type' || first.path.length > 0);
    return faultOf((meant ?? issue.errors[0])[0], path);
  }
  const name = path.findLast((key) => typeof key === 'string') ?? 'The file';
  if (issue.input === undefined) return [path, `${quote(name)} is missing.`];
  return [path, `${name}: ${issue.message.replace(/^Invalid (input|option): /, '')}.`];
}

export function parseCheckedJson(text: string, findFault: (value: unknown) => Fault | undefined): unknown {
  const tree = parseJson(text);
  const value: unknown = getNodeValue(tree);
  const fault = findFault(value);
  if (!fault) return JSON.parse(JSON.stringify(value));
  // What is missing has no place of its own, so it is shown at what should hold it.
  const path = [...fault[0]] as (string | number)[];
  while (!findNodeAtLocation(tree, [...path])) path.pop();
  throw errorAtOffset(text, findNodeAtLocation(tree, path)?.offset ?? 0, fault[1]);
}
