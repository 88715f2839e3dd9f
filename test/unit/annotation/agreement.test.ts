import assert from 'node:assert/strict';
import { findDisputes, mergeTeam, resumeMerge } from '../../../src/core/annotation/adjudication';
import { gatherTeam } from '../../../src/core/annotation/team';
import { readCorpus } from '../../../src/core/corpus/read';
import { describeAgreement, formatAgreementText } from '../../../src/core/pages/describe-agreement';
import { agreement as agree } from '../../../src/library/analysing';

const teamOf = (...texts: string[]) =>
  gatherTeam(texts.map((text, index) => ({ name: 'ABCDEFGHIJKLMN'[index], reading: readCorpus(text) })));
const annotation = (...lines: string[]) => `;juncture source=s.txt\n${lines.join('\n')}\n`;
const agreementOf = (...texts: string[]) =>
  agree(Object.fromEntries(texts.map((text, index) => ['ABCDEFGHIJKLMN'[index], readCorpus(text)])));
/** Each annotator's labels as the gaps of one line. */
const onLabels = (...labels: string[]) =>
  agreementOf(
    ...labels.map((row) => annotation(`${[...row].map((label) => (label === '1' ? 'a | ' : 'a ')).join('')}a |`)),
  );
const onMasses = (...rows: number[][]) =>
  onLabels(...rows.map((masses) => masses.map((mass) => '0'.repeat(mass - 1)).join('1')));
const assertClose = (actual: number, expected: number, digits: number) =>
  assert.equal(actual.toFixed(digits), expected.toFixed(digits));

// docs/agreement.md gives the source of each worked example.
describe('agreement', () => {
  it('matches the two grant readers for Cohen’s kappa', () => {
    const { percent_agreement, cohen_kappa, gaps } = onLabels(
      '1'.repeat(25) + '0'.repeat(25),
      '1'.repeat(20) + '0'.repeat(5) + '1'.repeat(10) + '0'.repeat(15),
    );
    assert.deepEqual([gaps, percent_agreement, cohen_kappa], [50, 0.7, 0.4]);
  });

  it('matches Krippendorff’s binary example', () => {
    assertClose(onLabels('0100000010', '1110010000').krippendorff_alpha, 0.095, 3);
  });

  it('matches the kappa of each diagnosis by fourteen raters for Fleiss’s kappa', () => {
    const diagnoses: [number[], number][] = [
      [[0, 0, 0, 0, 2, 7, 3, 2, 6, 0], 0.2013],
      [[0, 2, 0, 3, 2, 7, 2, 5, 5, 2], 0.0797],
      [[0, 6, 3, 9, 8, 0, 6, 3, 2, 2], 0.1716],
      [[0, 4, 5, 2, 1, 0, 3, 2, 1, 3], 0.0304],
      [[14, 2, 6, 0, 1, 0, 0, 2, 0, 7], 0.5077],
    ];
    for (const [votes, kappa] of diagnoses) {
      const raters = Array.from({ length: 14 }, (_, rater) => votes.map((count) => Number(rater < count)).join(''));
      assertClose(onLabels(...raters).fleiss_kappa, kappa, 4);
    }
  });

  it('matches Fournier’s examples for boundary similarity', () => {
    const others = [[5, 6], [2, 3, 3, 3], [2, 2, 7], [1, 1, 3, 1, 5], [11]];
    const values = others.map((masses) => onMasses([2, 3, 6], masses).boundary_similarity);
    assert.deepEqual(values, [0.5, 2 / 3, 0.75, 0.5, 0]);
    assert.equal(agreementOf('a bc\nde f\n', 'ab c\nd ef\n').boundary_similarity, 0.5);
    assert.equal(agreementOf('ab c\ndef\n', 'abc\nd ef\n').boundary_similarity, 0);
  });

  it('takes the mean over pairs, on the lines that all have reviewed, whatever their order and layout', () => {
    const { agreement, notes } = describeAgreement(
      teamOf(
        annotation('a b | c d |', 'e | f |', 'g | h |', 'i | j |'),
        annotation('a b | c | d |', 'e | f |', 'g h |?', 'i j'),
        'e f\ngh\nab cd\nij\n'.replace('ij', 'i jk'),
      ),
    );
    assert.deepEqual([agreement.lines, agreement.gaps], [2, 4]);
    assert.deepEqual(
      agreement.pairs.map((pair) => pair.cohen_kappa),
      [0.5, 1, 0.5],
    );
    assertClose(agreement.cohen_kappa, 2 / 3, 9);
    assertClose(agreement.token_fscore, (2 / 3 + 1 + 2 / 3) / 3, 9);
    assert.match(notes[1], /1 line of C that A lacks.*line 4/);
  });

  it('gives the reason for each undefined measure', () => {
    assert.match(agreementOf(annotation('a b |'), annotation('a b')).reasons.token_fscore, /No line/);
    assert.match(agreementOf(annotation('a |'), annotation('a |')).reasons.percent_agreement, /no inner gaps/);
    const { reasons, percent_agreement, cohen_kappa } = onLabels('00', '00');
    assert.deepEqual([percent_agreement, cohen_kappa], [1, null]);
    assert.deepEqual(Object.keys(reasons), [
      'cohen_kappa',
      'fleiss_kappa',
      'krippendorff_alpha',
      'boundary_similarity',
    ]);
    assert.deepEqual(Object.keys(onLabels('10', '11', '11').reasons), ['cohen_kappa']);
    assert.match(onLabels('10', '11', '11').reasons.cohen_kappa, /^B and C/);
  });
});

describe('agreement on morphs', () => {
  const [first, second] = [annotation('a ;emorph b | c d |'), annotation('a ;emorph b | c ;emorph d |')];

  it('counts every morph’s end as a boundary, beside the figures for words', () => {
    const { percent_agreement, morphs } = agreementOf(first, second);
    assert.deepEqual([percent_agreement, morphs.percent_agreement, morphs.token_fscore], [1, 2 / 3, 4 / 7]);
    const page = describeAgreement(teamOf(first, second));
    assert.deepEqual(page.disputes.rows[0].cells, [1, 'cd', 'c-d']);
    assert.match(formatAgreementText(page), /^percent_agreement\t1.0000\n[^]*\n\nmorph_percent_agreement\t0.6667\n/);
  });

  it('is not given where an annotator marks none, and a note says who', () => {
    const { morphs, notes } = agreementOf(first, annotation('a b | c d |'));
    assert.deepEqual([morphs, notes], [undefined, ['There are no figures for morphs, since none is marked in B.']]);
  });
});

describe('adjudication', () => {
  const first = annotation('a b | c | d e |', 'f | g |', 'h | i |', 'j | k |?', 'l ;emorph m | n |');
  const second = annotation('a | b | c | d | e |', 'f | g |', 'h i', 'j k', 'l m | n |');
  const merged = mergeTeam(teamOf(first, second), { isMerged: true, from: ['A', 'B'] });
  const resumed = (begun: string, ...texts: string[]) =>
    resumeMerge(begun, mergeTeam(teamOf(...texts), {})).map(({ after }) => after);

  it('starts from what is agreed, and marks each gap that is not', () => {
    assert.deepEqual(merged.split('\n').slice(1, -1), [
      'a ;disputed b | c | d ;disputed e',
      'f | g |',
      'h | i |',
      'j k',
      'l ;emorph m | n |',
    ]);
    assert.deepEqual(findDisputes(teamOf(first, second)), [
      { utterance: 0, start: 0, end: 2 },
      { utterance: 0, start: 3, end: 5 },
    ]);
  });

  it('keeps a half-decided line when it is resumed, and takes in lines reviewed since', () => {
    const begun = merged.replace('a ;disputed b', 'a b');
    assert.deepEqual(resumed(begun, first, second), []);
    assert.deepEqual(resumed(begun, first, second.replace('j k', 'j | k |')), ['j | k |']);
  });

  it('marks the disputes of a version 1 result, which left them unmarked', () => {
    const old = ';juncture version=1 merged=true\na b | c | d | e\nf | g |\nh | i |\nj k\nl m | n |\n';
    assert.deepEqual(resumed(old, first, second), ['a ;disputed b | c | d | e']);
  });
});
