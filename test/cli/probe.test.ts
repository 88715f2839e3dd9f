import assert from 'node:assert/strict';
import { juncture, scratchFolder } from '../support/cli';

describe('juncture probe', () => {
  it("says once how the participants' files were read, unless one is read in another way", () => {
    const stream = 'tu pi ro ;eword go la bu ;eword\n';
    const files = { 'a.phon': stream, 'b.phon': stream, 'c.phon': stream, 'd.phon': 'tupiro golabu\n' };
    const cwd = scratchFolder({ ...files, 'items.csv': 'item\ntu pi ro\n' });
    const { status, stderr } = juncture(['probe', ...Object.keys(files), 'items.csv', '-a', 'puddle'], { cwd });
    assert.equal(status, 0, stderr);
    assert.deepEqual(stderr.match(/^Read .*/gm), [
      'Read a.phon as tagged: 1 utterance, 6 syllables (6 distinct), gold with 2 words.',
      'Read d.phon as words: 1 utterance, 12 phones (10 distinct), gold with 2 words.',
      'Read 2 more files in the same way as a.phon.',
    ]);
  });
});
