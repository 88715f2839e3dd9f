/** A place in a text. Both numbers are 0-based, and the column counts UTF-16 units. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export interface Problem extends Place {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly length: number;
  /** Text that mends the problem when put in its place. */
  readonly replacement?: string;
}

export interface ErrorDetails {
  /** The file that the problems lie in. */
  readonly file?: string;
  readonly problems?: readonly Problem[];
  /** What would put it right, for a front end that has a button for that: importing the file, or other reading options. */
  readonly remedies?: readonly ('import' | 'reading')[];
  /** What the reader suspects, without the flags that the message goes on to give. */
  readonly suspicion?: string;
  /** Reading options under which the file would probably be read rightly. */
  readonly suggestedOptions?: Readonly<Record<string, string>>;
  /** Files with a person's work in them, which were left alone. The write would go ahead if forced. */
  readonly overwrites?: readonly string[];
}

/** Something that the user can put right. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

export const describePlace = ({ line, column }: Place): string => `line ${line + 1}, column ${column + 1}`;

/** An error whose message is that of the first of its problems. */
export function errorFrom(problems: readonly Problem[]): InputError {
  return new InputError(`${describePlace(problems[0])}: ${problems[0].message}`, { problems });
}

export function errorAt(place: Place, message: string, length = 1): InputError {
  return errorFrom([{ line: place.line, column: place.column, length, message, severity: 'error' }]);
}

/** Runs `read`, and names `file` in any input error that does not yet name one. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.details.file !== undefined) throw error;
    throw new InputError(`${file}: ${error.message}`, { ...error.details, file });
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
