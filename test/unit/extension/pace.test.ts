import assert from 'node:assert/strict';
import { algorithms } from '../../../src/core/algorithms/registry';
import guesses from '../../../src/extension/runs/microseconds-per-phone.json';

describe('the waits in the list of algorithms', () => {
  it('have been timed for each one, by scripts/fit-waits.ts', () => {
    const timed = algorithms.map(({ id }) => id).filter((id) => id !== 'outside');
    assert.deepEqual(Object.keys(guesses).sort(), timed.sort());
  });
});
