// The plan's tax in the chat.
import { tableOf, type MessageTable } from '../../../../shared/app/conversation.ts';
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import type { Parts, TaxPart } from '../../../../shared/plan/parts.ts';
import { cheaperRegime, estimatedTax } from '../../../../shared/plan/tax-wording.ts';
import { phrase } from '../../../../shared/text.ts';
import type { PlanReply } from './reply.ts';

export function taxTable(people: Pick<TaxPart, 'name' | 'comparison'>[]): MessageTable {
  const rows = people.map(({ name, comparison }) => [
    name || t`You`,
    rupees(comparison.new.totalMinor),
    rupees(comparison.old.totalMinor),
  ]);
  return tableOf([t`Tax for the year`, t`New regime`, t`Old regime`], rows, 1);
}

/** Every earner's tax, each on their own figures. */
export function taxCard({ tax }: Parts): PlanReply {
  const verdicts = tax.map(({ name, comparison, estimated }) =>
    phrase(
      name ? t`${name}, FY ${comparison.fy}:` : t`FY ${comparison.fy}:`,
      cheaperRegime(comparison),
      estimated && estimatedTax(),
    ),
  );
  return {
    text: verdicts.join('\n'),
    step: 'implementation',
    table: taxTable(tax),
    note: tax.length === 1 ? tax[0]?.comparison.breakEven.note : undefined,
  };
}
