import { rupees } from '../../../shared/money.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { cheaperRegime, ESTIMATED_TAX } from '../../../shared/plan/tax-wording.ts';
import { TAX_FIELDS, type TaxInput, type WorkingLine } from '../../../shared/tax.ts';
import { heading, list, notice, numeric, paragraph, table, type Block } from './document.ts';

export function taxOf({ parts: { tax } }: DesignedState): Block[] {
  const { comparison } = tax;
  return [
    heading(2, `Income tax, FY ${comparison.fy}`),
    ...(tax.estimated ? [notice(ESTIMATED_TAX, 'A rough estimate.')] : []),
    paragraph(comparison.breakEven.note, cheaperRegime(comparison)),
    table(['Yearly figure used', numeric('Value')], rowsOf(tax.input)),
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

function rowsOf(input: TaxInput): string[][] {
  return TAX_FIELDS.flatMap(({ fields }) => fields).flatMap(({ key, label }) => {
    const value = input[key];
    if (typeof value === 'number') return [[label, rupees(value)]];
    return value ? [[label, value === true ? 'Yes' : value]] : [];
  });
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
