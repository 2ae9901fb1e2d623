import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import type { Block } from '../../../shared/plan/report.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { cheaperRegime, claimTitle, estimatedTax } from '../../../shared/plan/tax-wording.ts';
import { figuresUsed, type Confirmed, type WorkingLine } from '../../../shared/plan/tax.ts';
import { YOU } from '../../../shared/plan/tax-sheets.ts';
import { heading, list, notice, numeric, paragraph, table } from './document.ts';

/** Each earner is taxed alone. With several, the answers come first. */
export function taxOf({ parts: { tax }, inputs }: DesignedState): Block[] {
  const each = tax.flatMap((part, at) => earnerOf(part, inputs.household.earners[at]?.tax?.confirmed ?? []));
  if (tax.length < 2) return each;
  return [
    heading(2, t`Income tax`),
    table(
      [t`Earner`, t`Financial year`, numeric(t`New regime`), numeric(t`Old regime`), t`Cheaper`],
      tax.map(({ name, comparison }) => [
        name,
        comparison.fy,
        rupees(comparison.new.totalMinor),
        rupees(comparison.old.totalMinor),
        comparison.better === 'new' ? t`New regime` : t`Old regime`,
      ]),
    ),
    ...each,
  ];
}

function earnerOf({ name, estimated, input, comparison }: TaxPart, confirmed: Confirmed[]): Block[] {
  const fromBooks = table(
    [t`Of those, confirmed from the books`, numeric(t`A year`)],
    confirmed.map(({ kind, payee, amountMinor }) => [`${claimTitle(kind)}: ${payee}`, rupees(amountMinor)]),
  );
  return [
    heading(2, name && name !== YOU ? t`Income tax for ${name}, FY ${input.fy}` : t`Income tax, FY ${input.fy}`),
    ...(estimated ? [notice(estimatedTax(), t`A rough estimate.`)] : []),
    paragraph(comparison.breakEven.note, cheaperRegime(comparison)),
    table([t`Yearly figure used`, numeric(t`Value`)], figuresUsed(input)),
    ...(confirmed.length > 0 ? [fromBooks] : []),
    heading(3, t`New regime`),
    workingOf(comparison.new.working),
    heading(3, t`Old regime`),
    workingOf(comparison.old.working),
    heading(3, t`Unused room`),
    table(
      [t`Allowance`, numeric(t`Limit`), numeric(t`Unused`), numeric(t`Would save`), t`Remark`],
      comparison.room.map(({ label, limitMinor, unusedMinor, savesMinor, note }) => [
        label,
        rupees(limitMinor),
        rupees(unusedMinor),
        rupees(savesMinor),
        note,
      ]),
    ),
    heading(3, t`Notes on the tax`),
    list(comparison.notes.map((text) => ({ text }))),
  ];
}

function workingOf(working: WorkingLine[]): Block {
  return table(
    [t`The working`, numeric(t`A year`)],
    working.map(({ label, note, amountMinor, total }) => ({
      cells: [note ? `${label}. ${note}` : label, rupees(amountMinor).replace('-', '−')],
      total,
    })),
  );
}
