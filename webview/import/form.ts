import type { TierRole } from '../../src/core/formats/read/tally';
import { DEFAULT_PAUSE } from '../../src/core/formats/read/transcript';
import type { ImportChoices, ImportPreview } from '../../src/core/pages/import';
import { button, checkbox, dropdown, retitle } from '../shared/controls';
import { type Child, fill, h } from '../shared/dom';

const PHONEMIZERS = [
  ['none', 'None: keep the spelling'],
  ['cmudict', 'CMUdict (English)'],
  ['espeak', 'eSpeak NG'],
  ['profile', 'Orthography profile'],
  ['ipa', 'The phones as written'],
  ['list', 'My pronunciations only'],
] as const;

const FALLBACKS = [
  ['none', 'Drop their lines'],
  ...PHONEMIZERS.filter(([kind]) => kind !== 'none' && kind !== 'list'),
] as const;

/** What the controls show. `kind` is unset until a preview says what it assumed. */
export interface Form extends Omit<ImportChoices, 'phonemizer' | 'fallback' | 'pause' | 'sampleRate'> {
  readonly kind?: (typeof PHONEMIZERS)[number][0];
  readonly voice?: string;
  readonly profile?: string;
  readonly fallbackKind?: Form['kind'];
  readonly fallbackVoice?: string;
  readonly fallbackProfile?: string;
  readonly pause?: string;
  readonly sampleRate?: string;
  readonly namesSpeakers?: boolean;
}

/** What is still to be filled in, if anything. Until then the preview shows the spelling. */
export function whatIsMissing({ kind, voice, profile, pronunciations }: Form): string | undefined {
  if (kind === 'espeak' && !voice) return 'Give eSpeak a language, such as en-us, fr or tr.';
  if (kind === 'profile' && !profile) return 'Choose a profile, or draft one from these transcripts.';
  if (kind === 'list' && !pronunciations) return 'Choose your list of pronunciations.';
  return undefined;
}

const phonemizerOf = (kind: Form['kind'], voice?: string, profile?: string): string | undefined =>
  kind === 'espeak' ? voice && `espeak:${voice}` : kind === 'profile' ? profile : kind;

export function choicesOf(form: Form): ImportChoices {
  const { kind, voice, profile, pause } = form;
  const phonemizer = whatIsMissing(form) ? 'none' : phonemizerOf(kind, voice, profile);
  const fallback = phonemizerOf(form.fallbackKind, form.fallbackVoice, form.fallbackProfile);
  const keepsSpelling = phonemizer === 'none';
  return {
    ...form,
    phonemizer,
    fallback: keepsSpelling || fallback === 'none' ? undefined : fallback,
    pronunciations: keepsSpelling ? undefined : form.pronunciations,
    pause: pause ? Number(pause.replace(',', '.')) : undefined,
    sampleRate: form.sampleRate ? Number(form.sampleRate.replace(/[\s,]/g, '')) : undefined,
  };
}

interface Actions {
  change(part: Form): void;
  chooseProfile(): void;
  draftProfile(): void;
  chooseDetails(): void;
  chooseFallbackProfile(): void;
  choosePronunciations(): void;
}

type TextName =
  'speakers' | 'voice' | 'fallbackVoice' | 'column' | 'sampleRate' | 'pause' | 'profileColumn' | 'language';

/** Reports its text when Enter is pressed or the focus leaves. */
function textField(label: string, placeholder: string, onChange: (text: string) => void): HTMLElement {
  const element = h<HTMLInputElement>('vscode-text-field', { placeholder }, label);
  element.addEventListener('change', () => onChange(element.value));
  return element;
}

type Applies = (form: Form, preview: ImportPreview) => boolean;

const isAny =
  (...wanted: ImportPreview['formats']): Applies =>
  (_, { formats }) =>
    formats.some((format) => wanted.includes(format));

const always: Applies = () => true;
const isAligned = isAny('textgrid', 'elan');
const isInterlinear = isAny('textgrid', 'elan', 'toolbox', 'glossed', 'flextext');
const hasScripts: Applies = (_, { formats, tiers = [] }) => formats.includes('wordList') && tiers.length > 1;
const hasSpeakers: Applies = ({ speakers }, { result, formats }) =>
  !!speakers ||
  (result
    ? result.summary.speakers.some(({ code }) => code)
    : formats.some((format) => format !== 'text' && format !== 'wordList'));
const usesProfile: Applies = ({ kind }) => kind === 'profile';
const hasPhones: Applies = ({ kind }) => kind !== 'none';

/** No tier has this name. */
const USUAL = ' usual ';

const NAMES_SHOWN = 2;

/** Says what the automatic choice came to, if the preview was made with it. */
function describeAutomatic(form: Form, { result }: ImportPreview, name: TierRole): string {
  if (!result || form[name]) return 'Automatic';
  const read = result.summary.tiers?.[name] ?? [];
  const more = read.length > NAMES_SHOWN ? ` and ${read.length - NAMES_SHOWN} more` : '';
  return `Automatic: ${read.slice(0, NAMES_SHOWN).join(', ') || 'none'}${more}`;
}

/** A list of the files' tiers, which is made again only when they have others. */
function tierList(
  label: string,
  name: TierRole,
  change: Actions['change'],
): { element: HTMLElement; update: (...state: Parameters<Applies>) => void } {
  const element = h('span');
  let listed: string | undefined;
  const update = (form: Form, preview: ImportPreview): void => {
    const { tiers = [], formats } = preview;
    const automatic = describeAutomatic(form, preview, name);
    // FLEx has its morphs in the writing system of its words.
    const own = name === 'morphTier' && formats.includes('flextext') ? [] : tiers;
    if (listed === own.join('\n')) return retitle(element, USUAL, automatic);
    listed = own.join('\n');
    const canBeNone = name !== 'wordTier' || formats.includes('textgrid') || formats.includes('elan');
    const choices = [
      [USUAL, automatic],
      ...(canBeNone ? [['none', 'None'] as const] : []),
      ...own.map((tier) => [tier, tier] as const),
    ] as const;
    fill(
      element,
      dropdown(label, choices, form[name] ?? USUAL, (tier) => change({ [name]: tier === USUAL ? undefined : tier })),
    );
  };
  return { element, update };
}

/** The controls, and a function that shows those that apply. Each is made once, so that it keeps the focus. */
export function formControls(actions: Actions): { element: Child; update: (...state: Parameters<Applies>) => void } {
  const { change } = actions;
  const field = (label: string, name: TextName, example: string): HTMLElement =>
    textField(label, example, (text) => change({ [name]: text.trim() || undefined }));
  const groups = [
    ['adults', 'Adults'],
    ['children', 'Children'],
    ['all', 'Everyone'],
    ['named', 'By role or code'],
  ] as const;
  const named = field('Roles or codes', 'speakers', 'Mother, FAT');
  const chooseGroup = (group: string): void => {
    const namesSpeakers = group === 'named';
    change({ namesSpeakers, speakers: namesSpeakers ? (named as HTMLInputElement).value : group });
  };
  const syllables = [
    ['usual', 'As transcribed'],
    ['true', 'Marked by rule'],
    ['false', 'Not marked'],
  ] as const;
  const lists: ReturnType<typeof tierList>[] = [];
  const tiers = (label: string, name: TierRole): HTMLElement =>
    lists[lists.push(tierList(label, name, change)) - 1].element;
  const labels = [
    ['usual', 'Automatic'],
    ['phones', 'Phones'],
    ['words', 'Words'],
  ] as const;
  const isText = isAny('text', 'corpus');
  const openings = [
    ['usual', 'Automatic'],
    ['none', 'None'],
    ['speakers', 'Speakers'],
    ['ids', 'Ids'],
    ['ids,speakers', 'Ids and speakers'],
  ] as const;
  const canLackWords: Applies = ({ kind }) => kind !== 'none' && kind !== 'ipa';
  const fallsBackOn =
    (kind: Form['kind']): Applies =>
    (form, preview) =>
      canLackWords(form, preview) && form.fallbackKind === kind;
  const phonemizer = h('span');
  let shownKind: Form['kind'];
  const showKind = (kind: NonNullable<Form['kind']>): void => {
    if (kind === shownKind) return;
    shownKind = kind;
    fill(
      phonemizer,
      dropdown('Phonemizer', PHONEMIZERS, kind, (chosen) => change({ kind: (shownKind = chosen) })),
    );
  };
  const rows: [HTMLElement, Applies][][] = [
    [
      [dropdown('Speakers', groups, 'adults', chooseGroup), hasSpeakers],
      [named, ({ namesSpeakers }) => !!namesSpeakers],
      [checkbox('Read the %pho tier', false, (pho) => change({ pho })), isAny('chat')],
      [field('Column', 'column', 'its usual name'), isAny('table')],
      [
        dropdown('Not speech', openings, 'usual', (kinds) =>
          change({ notSpeech: kinds === 'usual' ? undefined : kinds }),
        ),
        isAny('text'),
      ],
      [
        checkbox('It is a word list', false, (wordList) => change({ wordList })),
        (form, preview) => !!form.wordList || isAny('text', 'table')(form, preview),
      ],
      [tiers('Word tier', 'wordTier'), (...state) => isInterlinear(...state) || hasScripts(...state)],
      [tiers('Morph tier', 'morphTier'), isInterlinear],
      [tiers('Phone tier', 'phoneTier'), isAligned],
      [tiers('Utterance tier', 'utteranceTier'), isAligned],
      [tiers('Translation tier', 'translationTier'), isInterlinear],
      [
        dropdown('Labels', labels, 'usual', (kind) => change({ labels: kind === 'usual' ? undefined : kind })),
        isAny('ctm', 'timit', 'buckeye'),
      ],
      [field('Sample rate', 'sampleRate', 'automatic'), isAny('timit')],
      [field('Pause (seconds)', 'pause', String(DEFAULT_PAUSE)), isAny('textgrid', 'elan', 'ctm', 'timit', 'buckeye')],
      [button('Table of Details…', actions.chooseDetails), (form, preview) => !form.details && isText(form, preview)],
      [button('Remove Table of Details', () => change({ details: undefined })), ({ details }) => !!details],
    ],
    [
      [phonemizer, always],
      [field('eSpeak language', 'voice', 'such as en-us'), ({ kind }) => kind === 'espeak'],
      [button('Choose Profile…', actions.chooseProfile), usesProfile],
      [button('Draft One…', actions.draftProfile), usesProfile],
      [field('Column of phones', 'profileColumn', 'IPA'), usesProfile],
      [field('Language', 'language', 'such as tur'), (...state) => usesProfile(...state) || isAny('chat')(...state)],
      [
        dropdown('Syllables', syllables, 'usual', (value) =>
          change({ syllables: value === 'usual' ? undefined : value === 'true' }),
        ),
        (...state) => hasPhones(...state) && !isAny('wordList')(...state),
      ],
      [checkbox('Keep stress', true, (stress) => change({ stress })), hasPhones],
    ],
    [
      [dropdown('For unknown words', FALLBACKS, 'none', (fallbackKind) => change({ fallbackKind })), canLackWords],
      [field('Its language', 'fallbackVoice', 'such as en-us'), fallsBackOn('espeak')],
      [button('Choose Its Profile…', actions.chooseFallbackProfile), fallsBackOn('profile')],
      [
        button('My Pronunciations…', actions.choosePronunciations),
        (...state) => hasPhones(...state) && !state[0].pronunciations,
      ],
      [
        button('Leave Out My Pronunciations', () => change({ pronunciations: undefined })),
        (...state) => hasPhones(...state) && !!state[0].pronunciations,
      ],
    ],
  ];
  return {
    element: rows.map((row) =>
      h(
        'div',
        { class: 'choices' },
        row.map(([control]) => control),
      ),
    ),
    update(form, preview) {
      showKind(form.kind ?? 'none');
      for (const list of lists) list.update(form, preview);
      for (const [control, applies] of rows.flat()) control.hidden = !applies(form, preview);
    },
  };
}
