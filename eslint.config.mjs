import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each may import only those before it. */
const CORE_FOLDERS = [
  'base',
  'corpus',
  'fst',
  'formats',
  'algorithms',
  'evaluation',
  'annotation',
  'study',
  'experiments',
  'pages',
];
const FRONT_ENDS = ['cli', 'library', 'extension'];

const folders = (...names) => names.map((name) => `**/${name}/*`);
const forbid = (...group) => ({
  'no-restricted-imports': [
    'error',
    { patterns: [{ group, message: 'Imports point one way: see docs/architecture.md.' }] },
  ],
});

export default defineConfig(
  { ignores: ['dist', 'out', '.cache', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['src/**/*.ts', 'webview/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    // The type checker does not see these.
    files: ['{bench,scripts,test}/**/*.ts'],
    languageOptions: { globals: { Mocha: 'readonly', NodeJS: 'readonly' } },
    rules: { 'no-undef': 'error' },
  },
  ...CORE_FOLDERS.map((folder, index) => ({
    files: [`src/core/${folder}/**`],
    rules: forbid('vscode', 'node:*', ...folders(...CORE_FOLDERS.slice(index + 1), 'node', 'workers', ...FRONT_ENDS)),
  })),
  {
    files: ['src/**'],
    ignores: ['src/node/{write,overwriting}.ts', 'src/cli/output.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ImportDeclaration[source.value=/^node:fs/] Identifier[name=/^(write|append|copyFile|cp|createWriteStream)/]',
          message: 'Write files through writeFiles, in src/node/write.ts.',
        },
      ],
    },
  },
  { files: ['src/node/**'], rules: forbid('vscode', ...folders('workers', ...FRONT_ENDS)) },
  { files: ['src/workers/**'], rules: forbid('vscode', ...folders(...FRONT_ENDS)) },
  { files: ['src/cli/**'], rules: forbid('vscode', ...folders('library', 'extension')) },
  { files: ['src/library/**'], rules: forbid('vscode', ...folders('cli', 'extension')) },
  { files: ['src/extension/**'], rules: forbid(...folders('cli', 'library')) },
  { files: ['webview/**'], rules: forbid('vscode', 'node:*', ...folders('node', 'workers', ...FRONT_ENDS)) },
);
