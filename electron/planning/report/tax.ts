import { rupees } from '../../../shared/money.ts';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { cheaperRegime, claimTitle, estimatedTax } from '../../../shared/plan/tax-wording.ts';
import { figuresUsed, type Confirmed, type WorkingLine } from '../../../shared/tax.ts';
import { YOU } from '../../../shared/tax-sheets.ts';
import { heading, list, notice, numeric, paragraph, table, type Block } from './document.ts';

/** Each earner is taxed alone. With several, the answers come first. */
export function taxOf({ parts: { tax }, inputs }: DesignedState): Block[] {
  const each = tax.flatMap((part, at) => earnerOf(part, inputs.household.earners[at]?.tax?.confirmed ?? []));
  if (tax.length < 2) return each;
  return [
    heading(2, 'Income tax'),
    table(
      ['Earner', 'Year', numeric('New regime'), numeric('Old regime'), 'Choose'],
      tax.map(({ name, comparison }) => [
        name,
        `FY ${comparison.fy}`,
        rupees(comparison.new.totalMinor),
        rupees(comparison.old.totalMinor),
        comparison.better === 'new' ? 'New regime' : 'Old regime',
      ]),
    ),
    ...each,
  ];
}

function earnerOf({ name, estimated, input, comparison }: TaxPart, confirmed: Confirmed[]): Block[] {
  const fromBooks = table(
    ['Of those, confirmed from the books', numeric('A year')],
    confirmed.map(({ kind, payee, amountMinor }) => [`${claimTitle(kind)}: ${payee}`, rupees(amountMinor)]),
  );
  return [
    heading(2, name && name !== YOU ? `Income tax for ${name}, FY ${input.fy}` : `Income tax, FY ${input.fy}`),
    ...(estimated ? [notice(estimatedTax(), 'A rough estimate.')] : []),
    paragraph(comparison.breakEven.note, cheaperRegime(comparison)),
    table(['Yearly figure used', numeric('Value')], figuresUsed(input)),
    ...(confirmed.length > 0 ? [fromBooks] : []),
    heading(3, 'New regime'),
    workingOf(comparison.new.working),
    heading(3, 'Old regime'),
    workingOf(comparison.old.working),
    heading(3, 'Unused room'),
    table(
      ['Allowance', numeric('Limit'), numeric('Unused'), numeric('Would save'), 'Note'],
      comparison.room.map(({ label, limitMinor, unusedMinor, savesMinor, note }) => [
        label,
        rupees(limitMinor),
        rupees(unusedMinor),
        rupees(savesMinor),
        note,
      ]),
    ),
    heading(3, 'Notes on the tax'),
    list(comparison.notes.map((text) => ({ text }))),
  ];
}

function workingOf(working: WorkingLine[]): Block {
  return table(
    ['Working', numeric('A year')],
    working.map(({ label, note, amountMinor, total }) => ({
      cells: [note ? `${label}. ${note}` : label, rupees(amountMinor).replace('-', '−')],
      total,
    })),
  );
}
