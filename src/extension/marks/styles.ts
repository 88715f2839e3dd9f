import * as vscode from 'vscode';
import type { PointStyle, Style } from './line-marks';

type Options = vscode.DecorationRenderOptions;

const colour = (name: string): vscode.ThemeColor => new vscode.ThemeColor(`juncture.${name}`);
const variable = (name: string): string => `var(--vscode-juncture-${name})`;

/** The editor joins neighbouring ranges of one style, so words take two in turn. The borders part the lines. */
const shade = (name: string): Options => ({
  backgroundColor: colour(name),
  borderColor: new vscode.ThemeColor('editor.background'),
  borderStyle: 'solid',
  borderWidth: '1px 0',
  borderRadius: '4px',
});

/** The editor stacks styles in the order of their numbers as text, so a word's shade could dim the marks in it. */
const onTop = (borderStyle: string): string => `${borderStyle}; z-index: 1`;

/** A triangle that points at a gap from above or below, clear of the letters. The options have no margin of their own. */
const wedge = (name: string, side: 'above' | 'below', shift: string): Options => ({
  borderStyle: onTop(`solid; margin-left: calc(${shift} - 4px)`),
  borderWidth: side === 'above' ? '5px 4px 0' : '0 4px 4px',
  borderColor:
    side === 'above' ? `${variable(name)} transparent transparent` : `transparent transparent ${variable(name)}`,
});

const tick = (name: string, borderStyle: string, shift: string): Options => ({
  borderColor: colour(name),
  borderStyle: onTop(`${borderStyle}; margin-left: calc(${shift} - 1px); transform: scaleY(0.7)`),
  borderWidth: '0 0 0 1px',
});

const underline = (name: string, borderStyle: string): Options => ({
  borderColor: colour(name),
  borderStyle: onTop(borderStyle),
  borderWidth: '0 0 2px 0',
});

/** Where the phones are spaced, a point is shifted to the middle of the space. */
function points<Suffix extends string>(suffix: Suffix, shift: string): Record<`${PointStyle}${Suffix}`, Options> {
  const styles: Record<PointStyle, Options> = {
    spurious: wedge('over', 'above', shift),
    doubt: wedge('boundary', 'below', shift),
    morph: tick('morph', 'solid', shift),
    spuriousMorph: tick('over', 'solid', shift),
    missedMorph: tick('under', 'dotted', shift),
  };
  const named = Object.entries(styles).map(([name, style]) => [name + suffix, style]);
  return Object.fromEntries(named);
}

/** None of them moves the text or splits a character, but for the tags, which fold away. */
export const STYLES: Readonly<Record<Style, Options>> = {
  word: shade('word'),
  otherWord: shade('wordBackground'),
  ...points('', '0px'),
  ...points('InSpace', '0.5ch'),
  missed: {
    borderColor: colour('under'),
    borderStyle: onTop('solid'),
    borderWidth: '0 0 3px 0',
    borderRadius: '0 0 50% 50%',
  },
  over: { color: colour('over') },
  under: { color: colour('under') },
  mis: { color: colour('mis') },
  doubtful: { color: colour('boundary') },
  separator: { opacity: '0.4' },
  // Only with a letter spacing does the editor measure the line, and not count its characters.
  folded: { letterSpacing: '0px', textDecoration: 'none; font-size: 0' },
  onlyThisRun: underline('correct', 'solid'),
  onlyRival: underline('mis', 'dashed'),
  // High contrast themes have no background for a match.
  occurrence: {
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    outlineColor: new vscode.ThemeColor('focusBorder'),
    outlineStyle: 'solid',
    outlineWidth: '2px',
    borderRadius: '3px',
  },
};
