import { build } from 'esbuild';
import { ROOT } from '../support/data';

describe('the benchmarks and scripts, which are not type-checked and seldom run', () => {
  // Linking finds an import that its module does not export, which neither ESLint nor knip does.
  it('import only what there is', () =>
    build({
      absWorkingDir: ROOT,
      entryPoints: ['bench/**/*.ts', 'scripts/**/*.ts'],
      outdir: 'out',
      write: false,
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      packages: 'external',
      logLevel: 'silent',
    }));
});
