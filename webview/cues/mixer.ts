import { CUE_NAMES, type CueName, CUES, STANDARD_CONTEXT } from '../../src/core/algorithms/cues/catalogue';
import { formatCount, formatNumber, plural } from '../../src/core/base/wording';
import type { CuesPage, Mix, Worth } from '../../src/core/pages/cues';
import { button, checkbox, dropdown, slider, toolbar } from '../shared/controls';
import { type Child, fill, h, hint } from '../shared/dom';
import { asPercent, saveRowsLink } from '../shared/save';
import { ask } from './ask';

type Slid = CueName | 'mishearing';

const weightsOf = (weightOf: (name: CueName) => number): Record<CueName, number> =>
  Object.fromEntries(CUE_NAMES.map((name) => [name, weightOf(name)])) as Record<CueName, number>;

const PLAIN = { mishearing: 0, count: false, context: STANDARD_CONTEXT, bias: 'wordLength' } as const;
const PRESETS: readonly (readonly [string, Mix])[] = [
  ['Default cues', { ...PLAIN, ...weightsOf((name) => CUES[name].weight), wordLength: 'estimate' }],
  ["Rytting's model", { ...PLAIN, ...weightsOf((name) => Number(name === 'utterance')), wordLength: 4 }],
];

/** Why a cue cannot be used here, if it cannot. */
function obstacleTo(name: Slid, { has, unit, files }: CuesPage): Child {
  if (name === 'own' && !files.machine) return button('Choose a machine…', () => ask('chooseFile', 'machine'));
  if (name === 'stress' && !has.stress) return 'No stress is marked';
  if (name === 'upper' && !has.trainingGold) return 'Needs gold to learn from';
  return unit !== 'phone' && ['vowel', 'features', 'mishearing'].includes(name) && 'Needs phones as units';
}

function describeWorth({ gain, gapsChanged }: Worth, isOn: boolean): HTMLElement {
  const title = `${isOn ? 'Changes' : 'Would change'} ${plural(gapsChanged, 'gap')}`;
  if (gain === null) return h('span', { title }, formatCount(gapsChanged));
  const points = Math.round(1000 * gain) / 10;
  const bar = h('span', { class: `bar ${points < 0 ? 'loss' : 'gain'}` });
  bar.style.width = `${Math.min(48, 3 * Math.abs(points))}px`;
  return h('span', { title }, bar, `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points).toFixed(1)}`);
}

/** The settings now. A page has one mixer at a time, and a new one ends the scoring of the last. */
let mix: Mix;

/** A switch and a weight for each cue. `paint` is called at once, and again at every change. */
export function mixer(
  page: CuesPage,
  paint: (mix: Mix) => void,
): { element: HTMLElement; scoreCues(painted: Mix): void } {
  const { has } = page;
  // What suited another corpus, or another training corpus, may be impossible here.
  mix = {
    ...page.mix,
    upper: has.trainingGold ? page.mix.upper : 0,
    count: has.gold && page.mix.count,
    mishearing: page.unit === 'phone' ? page.mix.mishearing : 0,
    bias: page.mix.bias === 'gold' && !has.trainingGold ? 'wordLength' : page.mix.bias,
  };
  const element = h('div');
  const worths = new Map<CueName, { cell: HTMLElement; weight(): number }>();
  /** The last column, for the settings as they are now. */
  const figures = new Map<CueName, number>();
  const worthTitle = has.gold ? 'Adds to F' : 'Gaps changed';
  const change = (part: Partial<Mix>): void => {
    figures.clear();
    for (const { cell } of worths.values()) cell.classList.add('stale');
    paint((mix = { ...mix, ...part }));
  };

  function row(name: Slid, title: string, help: string, usual: number): HTMLElement {
    const obstacle = obstacleTo(name, page);
    const head = (...content: Child[]): HTMLElement => h('th', { scope: 'row', title: help }, content);
    if (obstacle) return h('tr', { class: 'absent' }, head(title), h('td', { colspan: 3 }, obstacle));
    let weight = mix[name] || usual;
    const max = name === 'mishearing' ? 0.5 : Math.max(2, 2 * usual, weight);
    const step = name === 'mishearing' ? 0.01 : 0.05;
    const [readout, cell] = [h('td', { class: 'numeric' }, formatNumber(weight)), h('td', { class: 'numeric worth' })];
    const setOn = (isOn: boolean): void => {
      line.classList.toggle('off', !isOn);
      if (mix[name] !== (isOn ? weight : 0)) change({ [name]: isOn ? weight : 0 });
    };
    const box = checkbox(title, mix[name] > 0, setOn);
    const control = slider(`Weight of ${title}`, { min: step, max, step, value: weight }, (value) => {
      readout.textContent = formatNumber((weight = value));
      Object.assign(box, { checked: true });
      setOn(true);
    });
    const line = h('tr', { class: mix[name] === 0 && 'off' }, head(box), h('td', {}, control), readout, cell);
    if (name !== 'mishearing') worths.set(name, { cell, weight: () => weight });
    return line;
  }

  function biasControl(): HTMLElement {
    const chosen = mix.bias === 'wordLength' ? String(mix.wordLength) : mix.bias === 'gold' ? 'gold' : 'given';
    const lengths = new Set([
      2,
      2.5,
      3,
      3.5,
      4,
      4.5,
      5,
      6,
      ...(typeof mix.wordLength === 'number' ? [mix.wordLength] : []),
    ]);
    const choices: [string, string][] = [['estimate', 'the estimated word length']];
    for (const length of lengths) choices.push([String(length), `words of ${length} phones`]);
    if (has.trainingGold) choices.push(['gold', 'the gold (supervised)']);
    const given = mix.bias;
    if (chosen === 'given') choices.push(['given', `nothing: it is ${given}`]);
    return dropdown('Fit the bias to', choices, chosen, (value) => {
      if (value === 'gold' || value === 'given') change({ bias: value === 'gold' ? value : given });
      else change({ bias: 'wordLength', wordLength: value === 'estimate' ? value : Number(value) });
    });
  }

  function draw(): void {
    worths.clear();
    const titleOf = (name: CueName): string => (name === 'own' && page.files.machine) || CUES[name].title;
    const contexts = Array.from(
      { length: STANDARD_CONTEXT },
      (_, index) => [`${index + 1}`, plural(index + 1, page.unit)] as const,
    );
    const columns = [h('th', {}, 'Cue'), h('th', { colspan: 2 }, 'Weight'), h('th', { class: 'numeric' }, worthTitle)];
    const usePreset = (preset: Mix): void => {
      change(preset);
      draw();
    };
    fill(
      element,
      h(
        'table',
        { class: 'mixer', 'aria-label': 'Cues and their weights' },
        h('thead', {}, h('tr', {}, columns)),
        h(
          'tbody',
          {},
          CUE_NAMES.map((name) => row(name, titleOf(name), `Weighs ${CUES[name].help}.`, CUES[name].weight || 0.5)),
          row('mishearing', 'Mishearing', 'The probability that a phone was misheard for a similar one.', 0.05),
        ),
      ),
      saveRowsLink('Cues and their weights', () => [
        ['Cue', 'Weight', worthTitle],
        ...CUE_NAMES.map((name) => [titleOf(name), mix[name], figures.get(name) ?? null]),
        ['Mishearing', mix.mishearing, null],
      ]),
      hint('The last column compares having a cue with not having it. ', has.gold && 'Choosing by it is supervised.'),
      toolbar(
        biasControl(),
        dropdown('Context', contexts, `${mix.context}`, (value) => change({ context: Number(value) })),
        has.gold && checkbox('Take each line’s number of words from the gold', mix.count, (count) => change({ count })),
      ),
      toolbar(
        PRESETS.map(([title, preset]) => button(title, () => usePreset(preset))),
        page.files.machine && button('Remove your cue', () => ask('dropFile', 'machine')),
      ),
    );
  }

  /** One cue at a time, those that are on first, until the settings change. */
  async function scoreCues(painted: Mix): Promise<void> {
    const isOn = (name: CueName): boolean => painted[name] > 0;
    // A slider that is still moving needs the processor more.
    await new Promise((resolve) => setTimeout(resolve, 300));
    for (const [name, { cell, weight }] of [...worths].sort(([one], [other]) => +isOn(other) - +isOn(one))) {
      if (mix !== painted) return;
      const worth = await ask('worth', { name, weight: weight() }).catch((error: Error) => error);
      if (mix !== painted) return;
      if (worth instanceof Error) fill(cell, h('span', { title: worth.message }, 'n/a'));
      else {
        fill(cell, describeWorth(worth, isOn(name)));
        figures.set(name, asPercent(worth.gain) ?? worth.gapsChanged);
      }
      cell.classList.remove('stale');
    }
  }

  draw();
  paint(mix);
  return { element, scoreCues: (painted) => void scoreCues(painted) };
}
