// Reads lessons pass by pass as `best` would, and keeps some stretches of each pass as examples.
import { Learning } from '../../src/core/algorithms/best/learning';
import { Role } from '../../src/core/algorithms/best/lines';
import type { Reader } from '../../src/core/algorithms/best/reader';
import { shuffle } from '../../src/core/algorithms/sampling/draws';
import type { Random } from '../../src/core/base/random';
import { type Example, Fact, type Origin, pack } from './examples';
import type { Sample } from './languages';
import { drawLesson, drawStream, type Lesson, type Shape } from './lessons';

export interface Course {
  /** Whether its lessons have known lines or a word list. */
  readonly isTaught: boolean;
  /** Each language gets a lesson in each of these shapes. */
  readonly shapes: readonly Shape[];
  readonly streams: number;
  /** The units that are kept from each pass. */
  readonly kept: readonly number[];
  /** Whose verdicts become the beliefs in a language's lessons. */
  readonly readerOf: (language: number) => Reader;
}

/** There are few child-directed corpora, so more is kept of each. */
const CHILD_SHARE = 1.5;
const MOST_WEIGHT = 4;

function gatherFrom(
  { speech, gold, isReversed = false }: Lesson,
  language: number,
  share: number,
  course: Course,
  random: Random,
): Example[] {
  const { boundaries, morphemeEnds } = gold;
  const origin: Origin = { language, isReversed, isTaught: course.isTaught, hasMorphs: morphemeEnds !== undefined };
  const reader = course.readerOf(language);
  const { batch } = reader;
  const learning = new Learning(speech);
  if (speech.known) learning.reveal(speech.known);
  const { roles, copies } = learning.learned.lines;
  const stretches = learning.stretches.filter(({ line }) => roles[line] !== Role.Known);
  const order = [...stretches.keys()];
  const examples: Example[] = [];
  course.kept.forEach((kept, pass) => {
    if (pass > 0) learning.pass(reader);
    shuffle(order, random);
    for (let next = 0, units = 0; next < order.length && units < share * kept; next++) {
      const stretch = stretches[order[next]];
      const first = stretch.from + stretch.shift;
      batch.clear();
      const placement = reader.add(learning.setting, stretch);
      batch.close();
      const factsOf = (offset: number): number =>
        Fact.EndsWord * boundaries[first + offset] + Fact.EndsMorph * (morphemeEnds?.[first + offset] ?? 0);
      const weight = Math.min(Math.sqrt(copies[stretch.line]), MOST_WEIGHT);
      examples.push({
        origin,
        weight,
        length: placement.length,
        spans: batch.spans,
        bytes: pack(batch, placement, factsOf),
      });
      units += placement.length;
    }
  });
  return examples;
}

export function gather(languages: readonly Sample[], course: Course, random: Random): Example[] {
  const lessons = languages.flatMap((sample, language) =>
    course.shapes.flatMap((shape) =>
      gatherFrom(
        drawLesson(sample, shape, course.isTaught, random),
        language,
        sample.times ? 1 : CHILD_SHARE,
        course,
        random,
      ),
    ),
  );
  const streams = Array.from({ length: course.streams }, () => gatherFrom(drawStream(random), -1, 1, course, random));
  return lessons.concat(streams.flat());
}
