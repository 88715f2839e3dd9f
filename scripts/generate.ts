// Writes what derives from the algorithms' declarations and the command tables. With --check, fails if any of it is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import type { Algorithm } from '../src/core/algorithms/algorithm';
import { describeRange, describeValue, type Parameter } from '../src/core/algorithms/parameters';
import { algorithms } from '../src/core/algorithms/registry';
import { RUN_SETTINGS } from '../src/core/algorithms/settings';
import { experimentSchema } from '../src/core/experiments/file';
import { studySchema } from '../src/core/study/schema';
import { contributedCommands } from './contributed-commands';

function settingOf(parameter: Parameter): object {
  const common = { default: parameter.default, description: parameter.help };
  if (parameter.type === 'choice') return { type: 'string', enum: parameter.choices, ...common };
  if (!('minimum' in parameter)) return { type: parameter.type === 'text' ? 'string' : parameter.type, ...common };
  const { type, minimum, maximum, keywords } = parameter;
  return keywords
    ? { anyOf: [{ type, minimum, maximum }, { enum: keywords }], ...common }
    : { type, minimum, maximum, ...common };
}

function manifest(): string {
  const current = JSON.parse(readFileSync('package.json', 'utf8'));
  const common = Object.entries(RUN_SETTINGS).map(([name, setting]) => [`juncture.${name}`, settingOf(setting)]);
  const settings = algorithms.flatMap(({ id, parameters }) =>
    Object.entries(parameters)
      .filter(([, { type }]) => type !== 'file')
      .map(([name, parameter]) => [`juncture.${id}.${name}`, settingOf(parameter)]),
  );
  const properties = Object.fromEntries([...common, ...settings]);
  const written = current.contributes.configuration.filter(({ title }: { title: string }) => title !== 'Algorithms');
  current.contributes.configuration = [{ title: 'Algorithms', properties }, ...written];
  Object.assign(current.contributes, contributedCommands());
  return JSON.stringify(current, null, 2);
}

function referenceSection({ id, title, summary, citation, seeded, learns, parameters }: Algorithm): string {
  const traits = [
    citation && `It follows ${citation.replace(/^after /, '')}.`,
    seeded ? 'Its words can depend on the seed.' : 'It is deterministic.',
    learns && 'It can learn from another corpus.',
  ];
  const rows = Object.entries(parameters).map(([name, parameter]) =>
    ['', `\`${name}\``, describeValue(parameter.default), describeRange(parameter), parameter.help, '']
      .map((cell) => cell.replaceAll('|', '\\|'))
      .join('|'),
  );
  const table = rows.length > 0 && ['| Parameter | Default | Takes | Meaning |', '|-|-|-|-|', ...rows].join('\n');
  return [`## \`${id}\`: ${title}`, [summary, ...traits].filter(Boolean).join(' '), table].filter(Boolean).join('\n\n');
}

const reference = (): string => `<!-- Written by "npm run generate" from the algorithms' declarations. -->

# Algorithm reference

Look here for what each algorithm does, and for the parameters that you can set. The [README](../README.md) says which
algorithm to use. On the command line, set a parameter with \`--set\`:

\`\`\`sh
juncture segment corpus.txt --algorithm dibs --set threshold=0.4
\`\`\`

In the editor, **Juncture: Segment with…** sets a parameter for one run, and a setting such as \`juncture.dibs.threshold\`
sets it for every run. Numbers may be fractions, such as \`1/3\`.

A **unit** is a phone, or a syllable in a run on [syllables](syllables.md). A **gap** is the place between two units. The
**gold** is the words that a file itself marks, and a run that is told anything about where words end is **supervised**.

${algorithms.map(referenceSection).join('\n\n')}`;

async function main(isCheck: boolean): Promise<void> {
  const files = {
    'package.json': manifest(),
    'docs/algorithms.md': reference(),
    'schemas/study.schema.json': JSON.stringify(studySchema()),
    'schemas/experiment.schema.json': JSON.stringify(experimentSchema()),
  };
  for (const [filepath, draft] of Object.entries(files)) {
    const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
    if (!isCheck) writeFileSync(filepath, text);
    else if (!existsSync(filepath) || readFileSync(filepath, 'utf8') !== text) {
      console.error(`${filepath} is out of date. Run "npm run generate".`);
      process.exitCode = 1;
    }
  }
}

void main(process.argv.includes('--check'));
