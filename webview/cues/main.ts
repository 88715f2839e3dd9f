import { formatCount, formatPercent } from '../../src/core/base/wording';
import type { CuesPage, Mix, Painted } from '../../src/core/pages/cues';
import { button, tabs, toolbar } from '../shared/controls';
import { type Child, errorNotice, fill, h, hint, newestOnly, section } from '../shared/dom';
import { startPage } from '../shared/host';
import { ask } from './ask';
import './cues.css';
import { latticeSection } from './lattice';
import { mixer } from './mixer';
import { paperTables, ranking } from './paper';

function summary({ tokenF, words, meanLength, supervised }: Painted): Child {
  return [
    tokenF !== undefined && [h('strong', { class: 'score' }, formatPercent(tokenF)), ' token F · '],
    `${formatCount(words)} words of ${meanLength.toFixed(2)} phones on average`,
    supervised && h('span', { class: 'badge', title: `It ${supervised}.` }, 'supervised'),
  ];
}

function trainingBar({ files }: CuesPage): HTMLElement {
  return toolbar(
    h('span', { class: 'hint' }, `Learning from ${files.train ?? 'this corpus'}.`),
    button('Learn from another…', () => ask('chooseFile', 'train')),
    files.train && button('Learn from this one', () => ask('dropFile', 'train')),
  );
}

let openTab: string | undefined;

function build(page: CuesPage): { key: number; element: HTMLElement; redrawLattice(): void } {
  const [status, notes] = [h('div', { role: 'status', class: 'summary' }, 'Segmenting…'), h('div')];
  const lattice = latticeSection();
  let isPainted = false;
  const paint = newestOnly(async (mix: Mix) => {
    isPainted = false;
    status.classList.add('stale');
    try {
      const painted = await ask('paint', mix);
      isPainted = true;
      fill(status, summary(painted));
      fill(
        notes,
        painted.notes.length > 0 &&
          section(
            'Assumed or fitted',
            painted.notes.map((note) => hint(note)),
          ),
      );
      lattice.redraw();
      controls.scoreCues(mix);
    } catch (error) {
      fill(status, errorNotice(error));
    }
    status.classList.remove('stale');
  });
  const controls = mixer(page, paint);
  const pages = [
    { title: 'Cues', render: () => [controls.element, lattice.element, notes] },
    { title: "Rytting's tables", render: () => paperTables(page) },
    { title: 'Final segments', render: ranking },
  ];
  const element = h(
    'div',
    {},
    h('h1', {}, `Cues in ${page.name}`),
    trainingBar(page),
    status,
    tabs('cues', pages, openTab, (title) => (openTab = title)),
  );
  return { key: page.key, element, redrawLattice: () => isPainted && lattice.redraw() };
}

let built: ReturnType<typeof build> | undefined;

startPage<CuesPage>((page) => {
  if (built?.key === page.key) built.redrawLattice();
  else built = build(page);
  return built.element;
});
