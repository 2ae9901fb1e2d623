import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { TaxComparison } from '../../../shared/plan/tax.ts';
import { FigureTable } from '../../components/charts/figure-table.tsx';

function columns(): { title: string; numeric?: boolean }[] {
  return [
    { title: t`Allowance` },
    ...[t`Limit`, t`Used`, t`Unused`, t`Would save`].map((title) => ({ title, numeric: true })),
  ];
}

export function TaxRoom({ comparison }: { comparison: TaxComparison }): ReactNode {
  return (
    <>
      <p className="soft small">{t`What filling each one alone would save, in whichever regime then costs less.`}</p>
      <FigureTable
        label={t`Allowances`}
        columns={columns()}
        rows={comparison.room.map(({ label, note, limitMinor, usedMinor, unusedMinor, savesMinor }) => [
          <>
            {label}
            <span className="soft">{note}</span>
          </>,
          rupees(limitMinor),
          rupees(usedMinor),
          rupees(unusedMinor),
          savesMinor > 0 ? <strong>{rupees(savesMinor)}</strong> : <span className="soft">{t`Nothing`}</span>,
        ])}
      />
    </>
  );
}
