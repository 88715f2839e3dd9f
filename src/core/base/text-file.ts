/** A file that the user gave. The core reads no files, so the text comes with the name. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** The last part of a path, from whichever system. */
export const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '');

/** Runs, models and reports are shared, and where a file lay on its owner's disk is nobody's business. */
export const withoutFolder = ({ name, text }: TextFile): TextFile => ({
  name: fileNameOf(String(name)),
  text,
});
