// The only module that imports the toolkit.
import {
  type Checkbox,
  type Dropdown,
  type Panels,
  provideVSCodeDesignSystem,
  type TextField,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeDropdown,
  vsCodeOption,
  vsCodePanels,
  vsCodePanelTab,
  vsCodePanelView,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import { type Child, fill, h } from './dom';

provideVSCodeDesignSystem().register(
  vsCodeButton(),
  vsCodeCheckbox(),
  vsCodeDropdown(),
  vsCodeOption(),
  vsCodePanels(),
  vsCodePanelTab(),
  vsCodePanelView(),
  vsCodeTextField(),
);

// The toolkit copies its colours only when the body's class changes, as it does with the editor's theme.
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () =>
  document.body.classList.toggle('recoloured'),
);

export function button(
  label: string,
  onClick: () => unknown,
  appearance: 'primary' | 'secondary' = 'secondary',
): HTMLElement {
  const element = h('vscode-button', { appearance }, label);
  element.addEventListener('click', () => element.hasAttribute('disabled') || onClick());
  return element;
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const element = h<Checkbox>('vscode-checkbox', { checked }, label);
  let last = checked;
  // The toolkit also fires this when the box is first drawn.
  element.addEventListener('change', () => element.checked !== last && onChange((last = element.checked)));
  return element;
}

/** Keeps a control, which has its own label for screen readers, on one line with the label that is seen. */
export const field = (label: string, ...content: Child[]): HTMLElement =>
  h('span', { class: 'field' }, h('span', { 'aria-hidden': 'true' }, label), content);

/** Takes each choice as its value and its title. */
export function dropdown<Value extends string>(
  label: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const options = choices.map(([value, title]) => h('vscode-option', { value, selected: value === chosen }, title));
  const element = h<Dropdown>('vscode-dropdown', { 'aria-label': label, 'current-value': chosen }, options);
  element.addEventListener('change', () => onChange(element.value as Value));
  return field(label, element);
}

/** Changes the title of a choice in the dropdown that `holder` holds, which keeps its focus. */
export function retitle(holder: Element, value: string, title: string): void {
  const option = [...holder.querySelectorAll('vscode-option')].find((each) => each.getAttribute('value') === value);
  if (option && option.textContent !== title) option.textContent = title;
}

export function searchField(label: string, onInput: (text: string) => void): HTMLElement {
  const element = h<TextField>('vscode-text-field', { placeholder: 'Search', class: 'search' }, label);
  element.addEventListener('input', () => onInput(element.value));
  return element;
}

/** The toolkit has no slider, so this is the browser's own. */
export function slider(
  label: string,
  range: { readonly min: number; readonly max: number; readonly step: number; readonly value: number },
  onInput: (value: number) => void,
): HTMLInputElement {
  const element = h<HTMLInputElement>('input', { type: 'range', 'aria-label': label, ...range });
  element.addEventListener('input', () => onInput(element.valueAsNumber));
  return element;
}

export interface Tab {
  readonly title: string;
  /** Called when the tab is first shown. */
  readonly render: () => Child;
}

export function tabs(
  label: string,
  pages: readonly Tab[],
  first?: string,
  onShow?: (title: string) => void,
): HTMLElement {
  const idOf = (index: number): string => `tab-${label}-${index}`.replace(/\s/g, '-');
  const views = pages.map(() => h('vscode-panel-view'));
  let shown = Math.max(
    0,
    pages.findIndex(({ title }) => title === first),
  );
  const render = (): void => {
    if (!views[shown].hasChildNodes()) fill(views[shown], pages[shown].render());
  };
  const heads = pages.map(({ title }, index) => h('vscode-panel-tab', { id: idOf(index) }, title));
  const element = h<Panels>('vscode-panels', { activeid: idOf(shown), activeindicator: 'false' }, heads, views);
  element.addEventListener('change', (event) => {
    const index = heads.findIndex(({ id }) => id === element.activeid);
    if (event.target !== element || index === shown || index < 0) return;
    shown = index;
    render();
    onShow?.(pages[shown].title);
  });
  render();
  return element;
}

export const toolbar = (...controls: Child[]): HTMLElement => h('div', { class: 'toolbar' }, controls);
