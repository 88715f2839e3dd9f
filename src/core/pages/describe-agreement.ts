import { findDisputes } from '../annotation/adjudication';
import { asWords } from '../annotation/line';
import { type Agreement, AGREEMENT_MEASURES, formatAgreement, PAIR_MEASURES } from '../evaluation/agreement';
import { agreementOf, cutsOfMember, type Team } from '../annotation/team';
import type { Column } from '../base/table';
import { formatCount, plural } from '../base/wording';
import { spellPhones } from '../corpus/annotation-text';
import { countOnes, utteranceCount } from '../corpus/corpus';
import type { AgreementPage } from './agreement';

const MOST_DISPUTES_LISTED = 5_000;

/** The figures for a team, with what they cover and where its members differ. */
export function describeAgreement(team: Team): AgreementPage {
  const { corpus, members, base } = team;
  const agreement = agreementOf(team);
  const counts = members.map(({ name, reviewed }) => `${name} has ${formatCount(countOnes(reviewed))}`);
  const scope = `These figures cover the ${plural(agreement.gaps, 'inner gap')} of the ${formatCount(agreement.lines)} of ${plural(utteranceCount(corpus), 'line')} that all have reviewed (${counts.join(', ')}).`;
  const disputes = findDisputes(team);
  const columns: Column[] = [
    { title: 'Line', format: 'count', help: `In ${base.name}` },
    ...members.map(({ name }) => ({ title: name, format: 'phones' as const })),
  ];
  // As in the annotation editor, a header is not counted.
  const firstLine = base.reading.annotation ? 0 : 1;
  const rows = disputes.slice(0, MOST_DISPUTES_LISTED).map(({ utterance, start, end }) => {
    const phones = spellPhones(corpus, utterance, start, end).map((phone) => phone.replace(' ', ''));
    const readings = members.map((member) =>
      member.reviewed[utterance] ? asWords(phones, cutsOfMember(member, start, end)) : null,
    );
    return { id: corpus.lines[utterance], cells: [corpus.lines[utterance] + firstLine, ...readings] };
  });
  return {
    agreement,
    notes: [scope, ...team.notes],
    assisted: members.filter(({ isAssisted }) => isAssisted).map(({ name }) => name),
    disputes: { columns, rows },
    disputeCount: disputes.length,
    baseIndex: team.baseIndex,
  };
}

function formatLevel(agreement: Agreement, prefix: string): string {
  const lines = AGREEMENT_MEASURES.map((measure) =>
    [prefix + measure, formatAgreement(agreement[measure]), agreement.reasons[measure]].filter(Boolean).join('\t'),
  );
  if (agreement.pairs.length > 1) {
    const pairs = agreement.pairs.map((pair) =>
      [pair.annotators.join(' and '), ...PAIR_MEASURES.map((measure) => formatAgreement(pair[measure]))].join('\t'),
    );
    lines.push('', ['pair', ...PAIR_MEASURES.map((measure) => prefix + measure)].join('\t'), ...pairs);
  }
  return `${lines.join('\n')}\n`;
}

/** For a terminal: a line for each measure and, with more than two annotators, one for each pair. Then the morphs. */
export const formatAgreementText = ({ agreement }: AgreementPage): string =>
  formatLevel(agreement, '') + (agreement.morphs ? `\n${formatLevel(agreement.morphs, 'morph_')}` : '');
