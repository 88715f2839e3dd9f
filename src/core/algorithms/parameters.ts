import { InputError } from '../base/errors';
import type { TextFile } from '../base/text-file';
import { quote } from '../base/wording';

interface NumberParameter {
  readonly type: 'number' | 'integer';
  readonly default: number | string;
  readonly minimum: number;
  readonly maximum: number;
  /** Words that may stand in place of a number, such as `gold`. */
  readonly keywords?: readonly string[];
}

/** Declared once: flags, settings, quick picks, study files and the reference page all derive from it. */
export type Parameter = { readonly help: string } & (
  | NumberParameter
  | { readonly type: 'boolean'; readonly default: boolean }
  | { readonly type: 'choice'; readonly default: string; readonly choices: readonly string[] }
  | { readonly type: 'text'; readonly default: string }
  | { readonly type: 'file'; readonly default?: undefined }
);

export type ParameterValue = number | string | boolean | TextFile | undefined;
export type ParameterValues = Readonly<Record<string, ParameterValue>>;
/** The values that were used for parameters that were given as `auto`. */
export type Settled = Readonly<Record<string, number | string>>;

/** What a parameter takes, worded to follow "must be". */
export function describeRange(parameter: Parameter): string {
  switch (parameter.type) {
    case 'boolean':
      return 'true or false';
    case 'choice':
      return `one of ${parameter.choices.join(', ')}`;
    case 'text':
      return 'text';
    case 'file':
      return 'a file';
    default: {
      const kind = parameter.type === 'integer' ? 'a whole number' : 'a number';
      return [`${kind} from ${parameter.minimum} to ${parameter.maximum}`, ...(parameter.keywords ?? [])].join(', or ');
    }
  }
}

/** A value as it can be typed back in. Thirds and sixths show as fractions, since no decimal gives them back. */
export function describeExactly(value: ParameterValue): string {
  if (typeof value === 'object') return value.name;
  const isFraction = typeof value === 'number' && String(value).length > 12 && 1 / Math.round(1 / value) === value;
  return isFraction ? `1/${Math.round(1 / value)}` : String(value ?? '');
}

export const describeValue = (value: ParameterValue): string => describeExactly(value) || 'none';

/** Takes decimals and fractions such as 1/3. Anything else is NaN. */
export function parseNumber(text: string): number {
  const match = /^\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(?:\/\s*(\d+)\s*)?$/i.exec(text);
  return match ? Number(match[1]) / Number(match[2] ?? 1) : NaN;
}

function convert(parameter: Parameter, given: unknown): ParameterValue {
  // As text, a list of one would pass for its item.
  if (typeof given === 'object' && parameter.type !== 'file') return undefined;
  switch (parameter.type) {
    case 'boolean':
      return [true, false].find((value) => String(value) === String(given));
    case 'choice':
      return parameter.choices.find((choice) => choice === given);
    case 'text':
      return typeof given === 'string' ? given : undefined;
    case 'file':
      return typeof (given as Partial<TextFile> | null)?.text === 'string' ? (given as TextFile) : undefined;
    default: {
      if (typeof given === 'string' && parameter.keywords?.includes(given)) return given;
      const value = typeof given === 'number' ? given : parseNumber(String(given));
      const inRange = value >= parameter.minimum && value <= parameter.maximum;
      return inRange && (parameter.type === 'number' || Number.isInteger(value)) ? value : undefined;
    }
  }
}

/** Checks one value, which may be given as text. */
export function resolveParameter(name: string, parameter: Parameter, given: unknown): ParameterValue {
  if (given === undefined) return parameter.default;
  const value = convert(parameter, given);
  if (value !== undefined) return value;
  throw new InputError(`${name} must be ${describeRange(parameter)}, not ${quote(String(given))}.`);
}

export function refuseOddParameters(given: unknown): void {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError('The parameters must be an object, such as { threshold: 0.4 }.');
}

/** Checks the given values and fills in the defaults. */
export function resolveParameters(
  owner: { readonly id: string; readonly parameters: Readonly<Record<string, Parameter>> },
  given: Readonly<Record<string, unknown>> = {},
): ParameterValues {
  refuseOddParameters(given);
  const names = Object.keys(owner.parameters);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const choices = names.length > 0 ? `It has ${names.join(', ')}.` : 'It has none.';
    throw new InputError(`${owner.id} has no parameter ${quote(unknown)}. ${choices}`);
  }
  return Object.fromEntries(names.map((name) => [name, resolveParameter(name, owner.parameters[name], given[name])]));
}
