import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../core/base/errors';
import { formatCount, plural } from '../../core/base/wording';
import type { Study } from '../../core/study/study';
import { ResultsFolder } from '../../node/study/folder';
import { OpenStudy } from '../../node/study/study';
import { runMissing } from '../../workers/study/run-study';
import { readAndTell } from '../input';
import { addReadOptions, wholeNumber } from '../common-options';
import { tell } from '../messages';
import { writeOutput } from '../output';
import { withProgressBar } from '../progress';
import { addStudyOptions, type StudyFlags, withFlags } from '../study-options';

interface Flags extends StudyFlags {
  readonly out?: string;
  readonly jobs?: number;
  readonly slurm?: boolean;
  readonly slurmTask?: string;
}

async function studyOf(paths: string[]): Promise<{ study: Study; folder?: string; out?: string }> {
  if (paths.length === 0) throw new InputError('Name the corpora to compare, or a study file.');
  const file = paths.find((path) => /\.json$/i.test(path));
  if (file === undefined) return { study: { corpora: paths } };
  if (paths.length > 1)
    throw new InputError(`${file} is taken for a study file, which comes alone: list the corpora in it.`);
  return (await import('../../node/study/study-file')).loadStudyFile(file);
}

async function showsSavedReport(path: string): Promise<boolean> {
  const report = new ResultsFolder(path).lastReport();
  if (!report) return false;
  await writeOutput(undefined, report.table);
  tell(
    `Juncture ${report.juncture} made this report, and nothing was run now. All of it is in ${join(path, 'report.html')}.`,
  );
  return true;
}

async function waitsOnSlurm(study: OpenStudy, sbatchOptions: string[], mostAtOnce?: number): Promise<boolean> {
  const { advanceOnSlurm } = await import('../../node/study/slurm');
  const toCome = await advanceOnSlurm(study, {
    command: [process.execPath, join(__dirname, 'cli.js')],
    sbatchOptions,
    mostAtOnce,
    onSubmit: ({ id, runs, tasks, batch }) =>
      tell(
        `Submitted ${plural(runs, 'run')} as job ${id}, an array of ${plural(tasks, 'task')}. Its logs go in ${batch}.`,
      ),
    onLost: (runs, batch) =>
      tell(`An earlier job ended without ${plural(runs, 'run')}. Its logs, in ${batch}, may say why.`),
  });
  if (toCome > 0) tell(`Waiting for ${plural(toCome, 'run')}. Give the same command later to gather the report.`);
  return toCome > 0;
}

async function carryOut(opened: OpenStudy, out: string, jobs?: number, sbatchOptions?: string[]): Promise<void> {
  opened.plan.failures.forEach(({ subject, message }) => tell(`Leaving out ${subject}: ${message}`));
  opened.plan.unused.forEach(tell);
  const [total, missing] = [opened.collector.size, opened.collector.missing().length];
  tell(`${plural(total, 'run')}: ${formatCount(total - missing)} already done, ${formatCount(missing)} to do.`);
  if (!sbatchOptions) await withProgressBar('Study', (onProgress) => runMissing(opened, { threads: jobs, onProgress }));
  else if (await waitsOnSlurm(opened, sbatchOptions, jobs)) return;

  const { results, earlier } = await opened.writeReport();
  await writeOutput(undefined, `${(await import('../../core/study/report/markup')).summaryAsText(results)}\n`);
  tell(`Wrote report.html, results.csv, tables and charts in ${out}.`);
  if (earlier) tell(`The report that another version of Juncture made is kept in ${join(out, earlier)}.`);
  for (const { subject, message } of results.failures) tell(`Failed: ${subject}: ${message}`);
  if (results.failures.length > 0) process.exitCode = 1;
}

async function run(operands: string[], { slurmTask, slurm, jobs, out: given, ...flags }: Flags): Promise<void> {
  if (slurmTask) return (await import('../../workers/study/slurm-task')).runSlurmTask(slurmTask, tell);
  const firstOption = slurm ? operands.findIndex((word) => word.startsWith('-')) : -1;
  const sbatchOptions = firstOption < 0 ? [] : operands.splice(firstOption);
  if (operands.length === 1 && !given && (await showsSavedReport(operands[0]))) return;
  const { study, folder, out: usual } = await studyOf(operands);
  const out = given ?? usual;
  if (!out) throw new InputError('Name a folder for the results with --out.');
  await OpenStudy.use(withFlags(study, flags), { out, folder, read: readAndTell }, (opened) =>
    carryOut(opened, out, jobs, slurm ? sbatchOptions : undefined),
  );
}

export function define(command: Command): void {
  command
    .usage('<corpus...> --out <folder> [options]\n       juncture study <file.json> [options]')
    .argument('[files...]', 'corpora with gold words, one study file, or a results folder to show')
    .option('-o, --out <folder>', 'where the runs and the report go; a study goes on from what is there');
  addStudyOptions(command)
    .option(
      '-j, --jobs <n>',
      'how many runs, or tasks on Slurm, go at once (default: all cores); changes no result',
      wholeNumber(1),
    )
    .option('--slurm', 'submit the missing runs as a job array, or gather them; options after -- go to sbatch')
    .addOption(new Option('--slurm-task <batch>').hideHelp());
  addReadOptions(command).action(run);
}
