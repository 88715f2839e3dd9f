import assert from 'node:assert/strict';
import { figures, words } from '../../../src/core/study/report/blocks';
import { tableAsLatex, tableAsMarkdown } from '../../../src/core/study/report/markup';

const tableOf = (...names: string[]) => ({
  name: 't',
  title: 'Scores (%)',
  note: '',
  columns: [words('Corpus'), figures('F')],
  rows: names.map((name) => [name, { text: '-1.5', isBest: name === 'best' }]),
});

describe("a report's tables", () => {
  it("keep users' text as text in Markdown", () => {
    const lines = tableAsMarkdown(tableOf('a|b\n# c', '<b>*x*</b> [l](http://y) `$z$`', 'best')).split('\n');
    assert.deepEqual(
      lines.slice(4, 7).map((line) => line.replace(/ +/g, ' ')),
      [
        String.raw`| a\|b \# c | -1.5 |`,
        '| \\<b\\>\\*x\\*\\</b\\> \\[l\\](http\\://y) \\`\\$z\\$\\` | -1.5 |',
        '| best | **-1.5** |',
      ],
    );
  });

  it("keep users' text as text in LaTeX", () => {
    const latex = tableAsLatex(tableOf('\\input{x} 5% a_b & $#', '[1em]^^5c~--\n\n'));
    assert.ok(latex.includes(String.raw`\textbackslash{}input\{x\} 5\% a\_b \& \$\# & $-$1.5 \\`));
    assert.ok(latex.includes(String.raw`{[}1em{]}\textasciicircum{}\textasciicircum{}5c\textasciitilde{}-{}-  &`));
    assert.ok(latex.includes(String.raw`\caption{Scores (\%).}`));
  });

  it('run over pages in LaTeX when they are long', () => {
    assert.match(tableAsLatex(tableOf(...'x'.repeat(60))), /begin\{longtable\}\{lr\}/);
  });
});
