import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { juncture } from '../support/cli';
import { assertKeeps, itKeeps, library, read, userFolder } from './checks';
import { manual } from './manual-0.1.0';

describe('what the manual of 0.1.0 shows', () => itKeeps(manual));

// The exports above read its import sources, and `agree` its annotations.
describe('what 0.1.0 stored', () => {
  it('annotations keep their headers and the state of each line', () => {
    const [ann, bo, merged] = ['ann', 'bo', 'merged'].map((name) =>
      library.readCorpusFile(join(manual.folder, 'inputs', `english.${name}.phon`)),
    );
    assert.equal(ann.gold.covered.join(''), '111111100000');
    assert.equal(ann.accepted.join(''), '000000010000');
    assertKeeps(bo.annotation, { annotator: 'Bo "B"', source: 'english.phon', mode: 'blind' });
    assert.equal(merged.annotation.isMerged, true);
  });

  it('statistics keep every figure', () => {
    const { stdout } = juncture(['stats', 'english.phon', '--json'], { cwd: userFolder(manual) });
    assertKeeps(JSON.parse(stdout), JSON.parse(read(manual.folder, 'stored/english.stats.json')));
  });

  it('a results folder shows its report, under the version that made it', () => {
    const { stdout, stderr } = juncture(['study', 'toy.study.results'], { cwd: userFolder(manual) });
    assert.equal(stdout, read(manual.folder, 'stored/toy.study.results/tables/table-4-scores.md'));
    assert.match(stderr, /Juncture 0\.1\.0 made this report/);
  });

  it('a study file runs in its results folder, to the same scores, and takes no old run for a new one', () => {
    const cwd = userFolder(manual);
    const [before, after] = [join(manual.folder, 'stored/toy.study.results'), join(cwd, 'toy.study.results')];
    const { status, stderr } = juncture(['study', 'toy.study.json', '-j', '1'], { cwd });
    assert.equal(status, 0, stderr);
    assert.match(stderr, /8 runs: 0 already done/);
    const rows = (folder: string) =>
      parse<Record<string, string>>(read(folder, 'results.csv'), { columns: true, bom: true }).map((row) => ({
        ...row,
        label: row.label.replace(' (test lines only)', ''),
      }));
    assertKeeps(rows(after), rows(before));
    for (const name of JSON.parse(read(before, 'juncture-results.json')).report)
      assert.equal(read(after, 'earlier/0.1.0', name), read(before, name));
    for (const run of readdirSync(join(before, 'runs')))
      assert.equal(read(after, 'runs', run), read(before, 'runs', run));
  });
});
