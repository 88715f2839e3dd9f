import * as vscode from 'vscode';
import { type Algorithm, evidenceUseOf } from '../../core/algorithms/algorithm';
import { type EvidenceKind, usesEvidence } from '../../core/algorithms/evidence';
import { describeValue, type ParameterValue, resolveParameters } from '../../core/algorithms/parameters';
import { findAlgorithm } from '../../core/algorithms/registry';
import type { RunRequest } from '../../core/algorithms/request';
import { describeLineRanges, parseLineRanges, RUN_SETTINGS } from '../../core/algorithms/settings';
import type { Reading } from '../../core/corpus/read';
import { Cancelled } from '../../workers/thread';
import { answered, askForFile, nameOf, pathOf, uriOfPath } from '../files';
import { plainText } from '../notifications';
import { askForText, askForValue } from './ask-value';

interface Item extends vscode.QuickPickItem {
  change?(): Promise<RunRequest>;
}

interface Asking {
  readonly request: RunRequest;
  readonly algorithm: Algorithm;
  readonly uri: vscode.Uri;
  readonly reading: Reading;
}

const heading = (label: string): Item => ({ label, kind: vscode.QuickPickItemKind.Separator });

const describeFile = (path: string): string => `${plainText(nameOf(uriOfPath(path)))} (choose to remove)`;

/** The parameter values that say what evidence the algorithm would take. No file has been read yet. */
function takes({ request, algorithm }: Asking, kind: EvidenceKind): boolean {
  const given = Object.entries(request.parameters ?? {}).filter(([name]) => algorithm.parameters[name].type !== 'file');
  return usesEvidence(evidenceUseOf(algorithm, resolveParameters(algorithm, Object.fromEntries(given)), true), kind);
}

function parameterItems({ request, algorithm, uri }: Asking): Item[] {
  // DiBS's `lexicon` is another spelling of the word list, which has a row of its own.
  const parameters = Object.entries(algorithm.parameters).filter(([name]) => name !== 'lexicon');
  return parameters.map(([name, parameter]) => {
    const value = (request.parameters?.[name] ?? parameter.default) as ParameterValue;
    const isFile = parameter.type === 'file';
    const ask = async (): Promise<unknown> =>
      isFile
        ? value
          ? undefined
          : pathOf(await askForFile(parameter.help, uri))
        : askForValue(name, parameter, value);
    return {
      label: name,
      description: isFile && value ? describeFile(String(value)) : plainText(describeValue(value)),
      detail: parameter.help,
      change: async () => ({ parameters: { ...request.parameters, [name]: await ask() } }),
    };
  });
}

function settingItem({ request }: Asking, name: keyof typeof RUN_SETTINGS): Item {
  const setting = RUN_SETTINGS[name];
  const value = request[name] ?? setting.default;
  return {
    label: name,
    description: typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value),
    detail: setting.help,
    change: async () => ({ [name]: await askForValue(name, setting, value) }),
  };
}

const FILES = {
  known: {
    label: 'known lines',
    none: 'none',
    help: 'An annotation, or any file that marks the words of some lines. They are kept, learned from and not scored.',
  },
  lexicon: { label: 'word list', none: 'none', help: 'A list of words or a dictionary to learn from.' },
  train: { label: 'training corpus', none: 'this corpus', help: 'The corpus to learn from.' },
} as const;

function fileItem({ request, uri }: Asking, role: keyof typeof FILES): Item {
  const { label, none, help } = FILES[role];
  const path = request[role];
  return {
    label,
    description: path === undefined ? none : describeFile(path),
    detail: help,
    change: async () => ({
      [role]: path === undefined ? pathOf(await askForFile(`Choose the ${label}`, uri)) : undefined,
    }),
  };
}

function linesItem({ request: { lines } }: Asking): Item {
  const prompt = 'Lines such as 1-100,250. Leave it empty for all.';
  const parse = (text: string): RunRequest => ({ lines: text.trim() === '' ? undefined : parseLineRanges(text) });
  return {
    label: 'lines',
    description: lines ? describeLineRanges(lines) : 'all',
    detail: 'The lines to mark and score. The whole corpus is still learned from.',
    change: () => askForText({ title: 'lines', prompt, value: lines && describeLineRanges(lines) }, parse),
  };
}

/** Only what could change this run is offered, and whatever is set, so that it can be unset. */
function itemsFor(asking: Asking): Item[] {
  const { request, algorithm, reading } = asking;
  const mayHave = (present: unknown): boolean => Boolean(present ?? request.train);
  const evidence = [
    (takes(asking, 'known') || request.known !== undefined) && fileItem(asking, 'known'),
    (takes(asking, 'wordList') || request.lexicon !== undefined) && fileItem(asking, 'lexicon'),
    algorithm.learns && fileItem(asking, 'train'),
    takes(asking, 'times') && mayHave(reading.times) && settingItem(asking, 'times'),
  ];
  const settings = [
    algorithm.levels?.includes('morphs') === true && settingItem(asking, 'level'),
    settingItem(asking, 'unit'),
    request.unit === 'syllable' && mayHave(reading.syllableEnds) && settingItem(asking, 'syllables'),
    algorithm.seeded && settingItem(asking, 'seed'),
    linesItem(asking),
  ];
  const groups: Record<string, (Item | false)[]> = {
    'what it is given': evidence,
    'how it runs': settings,
    parameters: parameterItems(asking),
  };
  return [
    { label: `$(play) Segment with ${algorithm.title}` },
    ...Object.entries(groups).flatMap(([title, all]) => {
      const items = all.filter((item) => item !== false);
      return items.length > 0 ? [heading(title), ...items] : [];
    }),
  ];
}

/** Lets the user change any of a request's settings, until they choose to run it. */
export async function askForSettings(request: RunRequest, uri: vscode.Uri, reading: Reading): Promise<RunRequest> {
  const algorithm = findAlgorithm(request.algorithm ?? 'dibs');
  const question = { title: algorithm.title, placeHolder: 'Press Enter to run it, or choose a setting to change' };
  const item = await answered(vscode.window.showQuickPick(itemsFor({ request, algorithm, uri, reading }), question));
  if (!item.change) return request;
  // Dismissing one setting's question goes back to the list.
  const change = await item.change().catch((error: unknown) => {
    if (error instanceof Cancelled) return {};
    throw error;
  });
  return askForSettings({ ...request, ...change }, uri, reading);
}
