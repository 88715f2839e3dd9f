import {
  type Agreement,
  AGREEMENT_MEASURES,
  type AgreementMeasure,
  PAIR_MEASURES,
} from '../../src/core/evaluation/agreement';
import { formatCount, formatPercent, plural } from '../../src/core/base/wording';
import type { AgreementPage, AgreementRequests } from '../../src/core/pages/agreement';
import { button, toolbar } from '../shared/controls';
import { type Child, h, hint, section } from '../shared/dom';
import { askEditor, inEditor, startPage } from '../shared/host';
import { saveRowsLink } from '../shared/save';
import { dataTable } from '../shared/table';
import './agreement.css';

const ask = askEditor<AgreementRequests>();

const MEASURES: Readonly<Record<AgreementMeasure, { title: string; help: string; isShare?: boolean }>> = {
  percent_agreement: { title: 'Agreement', help: 'Gaps that two annotators label alike.', isShare: true },
  cohen_kappa: { title: 'Cohen’s κ', help: 'Beyond chance, from each annotator’s own rate of boundaries.' },
  fleiss_kappa: { title: 'Fleiss’s κ', help: 'Beyond chance, from the rate of all annotators together.' },
  krippendorff_alpha: { title: 'Krippendorff’s α', help: 'The same, corrected for the size of the sample.' },
  token_fscore: { title: 'Token F', help: 'Tokens that two annotators both have.', isShare: true },
  boundary_similarity: { title: 'Boundary similarity', help: 'A boundary that is one phone off earns half.' },
};

function figure(agreement: Agreement, measure: AgreementMeasure): HTMLElement {
  const { title, help, isShare } = MEASURES[measure];
  const value = agreement[measure];
  const text = value === null ? 'n/a' : isShare ? `${formatPercent(value)}%` : value.toFixed(3);
  return h('li', { 'data-measure': measure }, title, h('b', {}, text), hint(agreement.reasons[measure] ?? help));
}

function pairs(agreement: Agreement): Child {
  const measures = PAIR_MEASURES.map((measure) => {
    const { title, help, isShare } = MEASURES[measure];
    return {
      title: isShare ? `${title} (%)` : title,
      help,
      format: isShare ? ('percent' as const) : ('number' as const),
    };
  });
  const rows = agreement.pairs.map((pair, id) => ({
    id,
    cells: [pair.annotators.join(' and '), ...PAIR_MEASURES.map((measure) => pair[measure])],
  }));
  return [
    hint('Four of those measures are means over these pairs.'),
    dataTable({ columns: [{ title: 'Pair', format: 'text' }, ...measures], rows }, { label: 'Pairs' }),
  ];
}

function disagreements({ disputes, disputeCount }: AgreementPage): Child {
  if (disputeCount === 0) return section('Disagreements', hint('There are none.'));
  const shown =
    disputes.rows.length < disputeCount ? ` The first ${formatCount(disputes.rows.length)} are listed.` : '';
  return section(
    'Disagreements',
    hint(`${plural(disputeCount, 'stretch', 'stretches')}, on the lines that at least two have reviewed.${shown}`),
    inEditor && toolbar(button('Adjudicate…', () => ask('adjudicate', null), 'primary')),
    dataTable(disputes, { label: 'Disagreements', onOpen: inEditor ? ({ id }) => void ask('reveal', id) : undefined }),
  );
}

const level = (agreement: Agreement, label: string): Child => [
  h(
    'ul',
    { class: 'figures' },
    AGREEMENT_MEASURES.map((measure) => figure(agreement, measure)),
  ),
  saveRowsLink(label, () => [['Measure', 'Value'], ...AGREEMENT_MEASURES.map((name) => [name, agreement[name]])]),
  agreement.pairs.length > 1 && pairs(agreement),
];

startPage<AgreementPage>((page) => {
  const { agreement, notes, assisted } = page;
  const { morphs } = agreement;
  const words = level(agreement, 'Agreement on words');
  return [
    h('h1', {}, `Agreement of ${agreement.annotators.length} annotators`),
    hint(notes[0]),
    assisted.length > 0 &&
      hint(`Not made blind: ${assisted.join(', ')}. Annotators who see the same suggestions agree more.`),
    notes.slice(1).map((note) => h('p', { class: 'notice caution' }, note)),
    morphs ? section('Words', words) : words,
    morphs &&
      section(
        'Morphs',
        hint('Here the end of every morph counts as a boundary, and the tokens are morphs.'),
        level(morphs, 'Agreement on morphs'),
      ),
    disagreements(page),
  ];
});
