import { type LineEdit, parseLine } from '../../src/core/annotation/line';
import { labelOfLine } from '../../src/core/annotation/rows';
import { formatCount, formatPercent, plural } from '../../src/core/base/wording';
import { button, toolbar } from '../shared/controls';
import { type Child, fill, h, hint } from '../shared/dom';

type Change = LineEdit & { readonly probability?: number };

const PAGE = 100;

interface Outcomes {
  readonly spell: (phones: readonly string[], cuts: readonly number[]) => string;
  /** Such as "Accept". */
  readonly verb: string;
  readonly apply: (edits: LineEdit[]) => void;
  readonly cancel: () => void;
}

/** Changes to many lines, each with a tick. Equal ones share a row. The button and Enter apply just those ticked. */
export function preview(changes: readonly Change[], { spell, verb, apply, cancel }: Outcomes): HTMLElement {
  const wordsOf = (text: string): string => {
    const line = parseLine(text);
    return line ? spell(line.phones, line.cuts) : text;
  };
  const byText = new Map<string, Change[]>();
  for (const change of changes) if (!byText.get(change.after)?.push(change)) byText.set(change.after, [change]);
  const groups = [...byText.values()];
  const unticked = new Set<Change[]>();
  const ticked = (): Change[] => groups.filter((group) => !unticked.has(group)).flat();
  const confirm = button('', () => apply(ticked()), 'primary');
  const count = (): void => void (confirm.textContent = `${verb} ${plural(ticked().length, 'line')}`);

  const item = (group: Change[]): HTMLElement => {
    const [{ line, before, after, probability }] = group;
    const onchange = (): void => {
      if (!unticked.delete(group)) unticked.add(group);
      count();
    };
    const where = group.length > 1 ? plural(group.length, 'line') : `line ${labelOfLine(line)}`;
    const was: Child = probability === undefined && h('del', {}, wordsOf(before));
    return h(
      'li',
      {},
      h(
        'label',
        {},
        h('input', { type: 'checkbox', checked: true, onchange }),
        h('span', { class: 'phones' }, was, wordsOf(after)),
        h('span', { class: 'hint' }, probability === undefined ? where : `${formatPercent(probability)}% · ${where}`),
      ),
    );
  };
  const list = h('ul', { class: 'changes' });
  const rest = h('div');
  const listMore = (): void => {
    list.append(...groups.slice(list.childElementCount, list.childElementCount + PAGE).map(item));
    const left = groups.length - list.childElementCount;
    fill(
      rest,
      left > 0 &&
        hint(
          `${formatCount(left)} more are ticked too. `,
          h('button', { class: 'link', onclick: listMore }, 'List more'),
        ),
    );
  };
  listMore();
  count();
  const onkeydown = ({ key, target, repeat }: KeyboardEvent): void => {
    if (key === 'Enter' && !repeat && !(target as Element).matches('button, vscode-button')) apply(ticked());
  };
  return h(
    'div',
    { class: 'preview', tabindex: -1, onkeydown },
    toolbar(confirm, button('Cancel', cancel)),
    list,
    rest,
  );
}
