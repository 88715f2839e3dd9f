import type { CommandTable } from '../command-table';

export const commands = {
  openCorpus: {
    title: 'Open a Corpus…',
    palette: false,
    load: async () => (await import('./open-sample')).openCorpus,
  },
  openWalkthrough: {
    title: 'Get Started',
    icon: '$(question)',
    menus: { 'view/title': { when: 'view == juncture.corpus', group: 'navigation' } },
    load: async () => (await import('../walkthrough')).openWalkthrough,
  },
  openManual: {
    title: 'Open the Manual',
    icon: '$(book)',
    menus: { 'view/title': { when: 'view == juncture.corpus', group: 'navigation' } },
    load: async () => (await import('./open-manual')).openManual,
  },
  changeReading: {
    title: 'Change How This File Is Read…',
    palette: 'juncture.isCorpus || editorIsOpen',
    load: async () => (await import('./change-reading')).changeReading,
  },
  changeVowels: {
    title: 'Change Vowels…',
    palette: 'juncture.isCorpus || resourceLangId == phon',
    load: async () => (await import('./change-vowels')).changeVowels,
  },
  openSample: {
    title: 'Open Sample Corpus',
    load: async () => (await import('./open-sample')).openSample,
  },
} satisfies CommandTable;
