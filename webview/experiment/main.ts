import { experimentBlocks, probeBlocks } from '../../src/core/experiments/blocks';
import { describeMethod } from '../../src/core/experiments/probe-report';
import { type ExperimentPage, type ExperimentRequests, titleOf } from '../../src/core/pages/experiment';
import { button, toolbar } from '../shared/controls';
import { h, hint, section } from '../shared/dom';
import { askEditor, inEditor, startPage } from '../shared/host';
import { factList } from '../shared/table';
import { renderBlock } from '../study/blocks';
import '../study/study.css';

const ask = askEditor<ExperimentRequests>();

startPage<ExperimentPage>((page) => [
  h(
    'header',
    {},
    h('h1', {}, titleOf(page)),
    'probe' in page && [
      hint(describeMethod(page.probe).join(' ')),
      page.probe.notes.map((note) => h('p', { class: 'notice caution' }, note)),
    ],
  ),
  inEditor &&
    toolbar(
      button('Save table…', () => ask('save', 'csv')),
      'experiment' in page && button('Save plot…', () => ask('save', 'svg')),
      button('Save page…', () => ask('save', 'html')),
    ),
  ('probe' in page ? probeBlocks(page.probe) : experimentBlocks(page.experiment)).map((block) => renderBlock(block)),
  'experiment' in page &&
    section(
      "What each model's score of an item is",
      factList(
        'Scores of items',
        page.experiment.models.map(({ label, meaning }) => [label, meaning]),
      ),
    ),
]);
