import { formatCount, plural } from '../../src/core/base/wording';
import type { Unknown } from '../../src/core/formats/import/summary';
import type { SourcePlace } from '../../src/core/pages/import';
import { button, toolbar } from '../shared/controls';
import { type Child, h, hint } from '../shared/dom';
import { pager } from '../shared/pager';
import { saveRowsLink } from '../shared/save';

/** Resolves to whether the words were saved. */
export type AddPronunciations = (pairs: [word: string, phones: string][]) => Promise<boolean>;

/** What has been typed and not yet saved. It outlives each preview, so that changing a choice loses none of it. */
const typed = new Map<string, string>();

/** The unknown words, commonest first, each with a field for its phones. */
export function unknownWords(
  words: readonly Unknown[],
  linkTo: (place: SourcePlace) => Child,
  add: AddPronunciations,
): Child {
  const pairs = (): [string, string][] =>
    words.flatMap(({ text }): [string, string][] => (typed.get(text)?.trim() ? [[text, typed.get(text) ?? '']] : []));
  const save = button(
    'Add to My Pronunciations',
    async () => {
      const added = pairs();
      if (await add(added)) for (const [word] of added) typed.delete(word);
    },
    'primary',
  );
  const status = h('span', { class: 'hint', 'aria-live': 'polite' });
  const update = (): void => {
    const { length } = pairs();
    save.toggleAttribute('disabled', length === 0);
    status.textContent = length > 0 ? `${plural(length, 'word')} filled in` : '';
  };

  function row(word: Unknown): HTMLElement {
    const field = h<HTMLInputElement>(
      'vscode-text-field',
      { class: 'phones' },
      h('span', {}, `Phones of ${word.text}`),
    );
    field.value = typed.get(word.text) ?? '';
    field.addEventListener('input', () => {
      typed.set(word.text, field.value);
      update();
    });
    field.addEventListener('keydown', ({ key, isComposing }) => {
      if (key !== 'Enter' || isComposing) return;
      (field.closest('tr')?.nextElementSibling?.querySelector<HTMLElement>('vscode-text-field') ?? save).focus();
    });
    return h(
      'tr',
      {},
      h('td', {}, word.text),
      h('td', { class: 'count' }, formatCount(word.count)),
      h('td', {}, field),
      h('td', {}, linkTo(word)),
    );
  }

  const list = pager<{ total: number; shown: readonly Unknown[] }>({
    label: 'unknown words',
    pageSize: 12,
    fetch({ search, offset, limit }) {
      const found = words.filter(({ text }) => text.toLowerCase().includes(search.toLowerCase()));
      return { total: found.length, shown: found.slice(offset, offset + limit) };
    },
    footer: (fetchAll) =>
      saveRowsLink('unknown words', async () => [
        ['Word', 'Count', 'Phones'],
        ...(await fetchAll()).shown.map(({ text, count }) => [text, count, typed.get(text) ?? '']),
      ]),
    render: ({ shown }) =>
      h(
        'table',
        { class: 'unknown-words', 'aria-label': 'unknown words' },
        h(
          'thead',
          {},
          h(
            'tr',
            {},
            ['Word', 'Count', 'Phones', 'First in'].map((title) =>
              h('th', { class: title === 'Count' ? 'count' : 'text' }, title),
            ),
          ),
        ),
        h('tbody', {}, shown.map(row)),
      ),
  });
  update();
  return [
    hint('Type the phones of a word with spaces between them, such as d ɔ ɡ i. ARPAbet will do too.'),
    list,
    toolbar(save, status),
  ];
}
