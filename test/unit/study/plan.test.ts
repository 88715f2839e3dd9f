import assert from 'node:assert/strict';
import { planStudy } from '../../../src/node/study/plan';
import { scratchFolder } from '../../support/cli';
import { toyCorpus } from '../../support/toy-corpus';

describe("a study's plan", () => {
  it('takes the samplers for slow, and not all that have a seed', async () => {
    const folder = scratchFolder({ 'toy.txt': toyCorpus(1, 20) });
    const algorithms = ['ag', 'bigram', 'cues', 'rytting', 'parser', 'random'];
    const { runs } = await planStudy({ corpora: ['toy.txt'], algorithms }, { folder });
    const slow = runs.filter(({ job }) => job.isSlow).map(({ job }) => job.algorithm);
    assert.deepEqual([...new Set(slow)], ['ag', 'bigram']);
  });
});
