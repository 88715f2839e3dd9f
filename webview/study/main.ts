import { plural } from '../../src/core/base/wording';
import { SCORE_NAMES, type ScoreName } from '../../src/core/evaluation/scores';
import type { StudyAction, StudyPage } from '../../src/core/pages/study';
import { describeScore, type View, viewOf } from '../../src/core/study/report/blocks';
import { methodsOf, referencesIn } from '../../src/core/study/report/methods';
import { sectionsOf } from '../../src/core/study/report/sections';
import { button, dropdown, tabs, toolbar } from '../shared/controls';
import { type Child, fill, h, hint, section } from '../shared/dom';
import { startPage } from '../shared/host';
import { factList } from '../shared/table';
import { ask, renderBlock } from './blocks';
import './study.css';

const FAILURES_SHOWN = 5;

// These outlast the page's data, which comes again as runs finish.
let openTab: string | undefined;
let showsKey = false;
let chosenScore: ScoreName | undefined;

const listOf = (items: readonly string[]): HTMLElement =>
  h(
    'ul',
    {},
    items.map((item) => h('li', {}, item)),
  );

function methods(view: View): Child {
  const paragraph = methodsOf(view);
  const { corpora, notes } = view.results;
  const common = corpora.length > 1 ? notes[0].filter((note) => notes.every((own) => own.includes(note))) : [];
  const noted = [
    ...common.map((note) => `Every corpus, ${note}`),
    ...corpora.flatMap(({ name }, corpus) =>
      notes[corpus].filter((note) => !common.includes(note)).map((note) => `${name}, ${note}`),
    ),
  ];
  return [
    section('Methods', h('p', { class: 'methods' }, paragraph)),
    section('References', listOf(referencesIn(paragraph))),
    noted.length > 0 && section('What the runs assumed or fitted', listOf(noted)),
  ];
}

function report(page: StudyPage): HTMLElement {
  const view = viewOf(page, chosenScore);
  const pages = sectionsOf(view).map(({ title, blocks }) => ({
    title,
    render(): Child {
      const made = blocks();
      if (made.length === 0) return hint('There is nothing to show for this score.');
      return made.map((block) => renderBlock(block, page.pending > 0));
    },
  }));
  return tabs(
    'report',
    [...pages, { title: 'Methods', render: () => methods(view) }],
    openTab,
    (title) => (openTab = title),
  );
}

function notices({ conditions, failures, pending, editor }: StudyPage): Child {
  const reasons = new Set(conditions.flatMap(({ supervised }) => supervised ?? []));
  const supervised = [...reasons].map((reason) => {
    const titles = [...new Set(conditions.filter((each) => each.supervised === reason).map(({ title }) => title))];
    return `${titles.length > 1 ? `each of ${plural(titles.length, 'algorithm')}` : titles[0]} ${reason}`;
  });
  const failed = failures.map(({ subject, message }) => `${subject}: ${message}`);
  return [
    supervised.length > 0 &&
      h('p', { class: 'notice caution' }, h('b', {}, 'Where marked supervised: '), `${supervised.join('; ')}.`),
    failed.length > 0 &&
      h(
        'details',
        { class: 'notice error', open: failed.length <= FAILURES_SHOWN },
        h('summary', {}, `${plural(failed.length, 'failure')}, left out of the tables`),
        listOf(failed),
      ),
    pending > 0 &&
      h(
        'p',
        { class: 'notice caution', role: 'status' },
        `${editor?.isRunning ? 'Running' : 'Stopped'}, with ${plural(pending, 'run')} to go. The tables are not final.`,
      ),
  ];
}

/** The tables call each algorithm by the short name that a study file or a command gives it. */
function labelKey({ conditions }: StudyPage): HTMLElement {
  const meanings = conditions.map(
    ({ label, title, isBaseline }) => [label, isBaseline ? `${title}, a baseline` : title] as const,
  );
  const key: HTMLDetailsElement = h(
    'details',
    { open: showsKey, ontoggle: () => (showsKey = key.open) },
    h('summary', {}, 'What the names of the algorithms mean'),
    factList('Algorithms', meanings),
  );
  return key;
}

function actions({ editor, pending, score }: StudyPage): Child {
  const offer = (label: string, action: StudyAction): Child => button(label, () => ask('act', action));
  if (!editor) return undefined;
  if (editor.isRunning) return offer('Stop', 'stop');
  if (pending > 0) return offer('Go on', 'resume');
  return [
    button('Save report…', () => ask('saveReport', chosenScore ?? score)),
    !editor.out && offer('Save as study file…', 'saveStudyFile'),
  ];
}

startPage<StudyPage>((page) => {
  // Tables fill a moment after they are made. Without this the page would shrink meanwhile, and scroll to the top.
  document.body.style.minHeight = `${scrollY + innerHeight}px`;
  const body = h('div', {}, report(page));
  const scores = SCORE_NAMES.map((name) => [name, describeScore(name)] as const);
  const choice = dropdown('Score', scores, chosenScore ?? page.score, (score) => {
    chosenScore = score;
    fill(body, report(page));
  });
  const { editor, pending } = page;
  return [
    h(
      'header',
      {},
      h('h1', {}, page.title),
      editor?.out && pending === 0 && hint(`The report, its tables and its charts are in ${editor.out}.`),
      notices(page),
    ),
    toolbar(choice, actions(page)),
    labelKey(page),
    body,
  ];
});
