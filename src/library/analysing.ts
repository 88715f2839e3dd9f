import { type CueTables, cueTables, type PaperOptions } from '../core/algorithms/cues/tables';
import { prepareMaterial } from '../core/algorithms/material';
import type { Agreement } from '../core/evaluation/agreement';
import { agreementOf, gatherTeam } from '../core/annotation/team';
import type { Unit } from '../core/corpus/corpus';
import type { Reading } from '../core/corpus/read';

/** Rytting's Tables 2 and 3, and the ranking of final segments. */
export function ryttingTables(test: Reading, options: PaperOptions & { train?: Reading; unit?: Unit } = {}): CueTables {
  const { train, unit = 'phone' } = options;
  return cueTables(prepareMaterial(test, train, unit), unit, options);
}

/** The agreement between annotations, or any corpora with gold, by name. `notes` tell of lines that were left out. */
export function agreement(
  annotations: Readonly<Record<string, Reading>>,
): Agreement & { readonly notes: readonly string[] } {
  const files = Object.entries(annotations).map(([name, reading]) => ({ name, reading }));
  const team = gatherTeam(files);
  return { ...agreementOf(team), notes: team.notes };
}
