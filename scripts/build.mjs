// Bundles the extension, the command, the library, the worker and the pages into dist/.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { thirdPartyNotices } from './notices.mjs';

/** Libraries too large to parse at every start. Each gets a file of its own, loaded when first needed. */
const HEAVY = [
  '@observablehq/plot',
  'cli-progress',
  'cmu-pronouncing-dictionary',
  'cross-spawn',
  'linkedom',
  'tinyglobby',
  'zod',
];
/** The same for those that code imports at once, but that most runs never call: each with the names that it is used by. */
const SELDOM_CALLED = {
  '@stdlib/math-base-special-gammaln': ['default'],
  'csv-parse/sync': ['CsvError', 'parse'],
};
const VENDORED = [...HEAVY, ...Object.keys(SELDOM_CALLED)];

const loadedOnFirstUse = (path) => `
  let library;
  const load = () => (library ??= require('./vendor/${path}.js'));
  module.exports = {
    __esModule: true,
    ${SELDOM_CALLED[path].map((name) => `get ${name}() { return load()${name === 'default' ? '' : `.${name}`}; }`)}
  };`;

const heavyApart = {
  name: 'heavy-apart',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${VENDORED.join('|')})$`) }, ({ path, kind }) => {
      if (kind === 'entry-point') return undefined;
      return path in SELDOM_CALLED ? { path, namespace: 'seldom' } : { path: `./vendor/${path}.js`, external: true };
    });
    onResolve({ filter: /^\.\/vendor\//, namespace: 'seldom' }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /./, namespace: 'seldom' }, ({ path }) => ({ contents: loadedOnFirstUse(path) }));
  },
};

/**
 * Each command is a file of its own, so that a short run parses no other's code. They share the one copy of the
 * modules whose classes or state must be the same on both sides.
 */
const SHARED_BY_COMMANDS = {
  'cli-errors': 'src/core/base/errors.ts',
  'cli-output': 'src/cli/output.ts',
  'cli-commander': 'commander',
  // With the library that decodes text, it takes a while to load, and need not do so twice.
  'cli-files': 'src/node/files.ts',
  // These are large, and most runs never load them.
  'cli-word-list-file': 'src/node/word-list-file.ts',
  'cli-read-model': 'src/node/read-model.ts',
};
const commandsApart = {
  name: 'commands-apart',
  setup({ onResolve }) {
    onResolve(
      { filter: /^commander$|\/(errors|files|output|word-list-file|read-model)$/ },
      ({ path, kind, resolveDir }) => {
        const isShared =
          path === 'commander' ||
          Object.values(SHARED_BY_COMMANDS).some((shared) => resolve(shared) === resolve(resolveDir, `${path}.ts`));
        return isShared && kind !== 'entry-point' ? { path: `./cli-${basename(path)}.js`, external: true } : undefined;
      },
    );
  },
};

const common = { bundle: true, minify: true, metafile: true, logLevel: 'warning', charset: 'utf8' };
const forNode = {
  ...common,
  outdir: 'dist',
  platform: 'node',
  target: 'node20.19',
  // Node finds a CommonJS module's named exports by an annotation that full minifying drops.
  minify: false,
  minifySyntax: true,
  // Sources in plain ASCII are parsed faster, and import() would start Node's slower ES module loader.
  charset: 'ascii',
  supported: { 'dynamic-import': false },
  external: ['vscode'],
  // Libraries pass it to createRequire, which takes a path too.
  define: { 'import.meta.url': '__filename' },
  // Its main file is UMD, whose requires cannot be followed.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
};
const commands = readdirSync('src/cli/commands').map((file) => [
  `cli-${basename(file, '.ts')}`,
  `src/cli/commands/${file}`,
]);
const pages = readdirSync('webview').filter((name) => existsSync(`webview/${name}/main.ts`));

rmSync('dist', { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...forNode,
    entryPoints: { index: 'src/index.ts', ...Object.fromEntries(VENDORED.map((name) => [`vendor/${name}`, name])) },
    plugins: [heavyApart],
  }),
  // Activation's time, and a thread's start, go mostly to reading these files.
  build({
    ...forNode,
    minify: true,
    entryPoints: { extension: 'src/extension/extension.ts', worker: 'src/workers/worker.ts' },
    plugins: [heavyApart],
  }),
  build({
    ...forNode,
    minify: true,
    entryPoints: { cli: 'src/cli/main.ts', ...SHARED_BY_COMMANDS, ...Object.fromEntries(commands) },
    plugins: [heavyApart, commandsApart],
  }),
  build({
    ...common,
    entryPoints: Object.fromEntries(pages.map((name) => [name, `webview/${name}/main.ts`])),
    outdir: 'dist/webview',
    alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
    target: 'es2023',
  }),
]);
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(inputs));
