import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { juncture, scratchFolder } from '../support/cli';

describe('juncture stats', () => {
  const input = 'ðə bʊk\nðə dɒg\nbʊk\n';

  it('describes a corpus, and says how it was read and which vowels it assumed', () => {
    const { stdout, stderr } = juncture(['stats', '-'], { input });
    assert.match(stderr, /as words: 3 utterances/);
    assert.match(stdout, /Of a single word +1 \(33\.3%\)[^]*vowels from IPA[^]*15\.4% {2}vowel {2}ə/);
  });

  it('calls units that are syllables so, and takes none of them for a vowel', () => {
    const { stdout } = juncture(['stats', '-'], { input: 'tu pi ro ;eword go la bu ;eword\n' });
    assert.match(stdout, /Mean length in syllables +3\.00[^]*^Syllables\n +Tokens +6$/m);
    assert.doesNotMatch(stdout, /phone|vowel/i);
  });

  it('writes JSON, with the vowels that it is given', () => {
    const { version, words } = JSON.parse(juncture(['stats', '-', '--json', '--vowels', 'ə'], { input }).stdout);
    assert.deepEqual([version, words.vowelShare], [1, 0.2]);
  });

  it('writes a page in which phones stay text, and never over its input', () => {
    const cwd = scratchFolder({ 'a.txt': '<img> a ;eword b <img> ;eword\n' });
    assert.equal(juncture(['stats', 'a.txt', '--html', 'a.html'], { cwd }).status, 0);
    const html = readFileSync(join(cwd, 'a.html'), 'utf8');
    assert.ok(html.includes('\\u003cimg>') && !html.includes('<img>'));
    assert.match(juncture(['stats', 'a.txt', '--html', 'a.txt'], { cwd }).stderr, /would overwrite/);
  });
});
