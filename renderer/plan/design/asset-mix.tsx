import type { ReactNode } from 'react';
import type { Parts } from '../../../shared/plan/parts.ts';
import { mixNote, mixStepsTable, mixTable, sipsTable } from '../../../shared/plan/tables.ts';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Section } from '../../components/section.tsx';
import { MixBar } from '../charts/share-bars.tsx';

export function AssetMix({ parts }: { parts: Parts }): ReactNode {
  const mix = mixTable(parts);
  return (
    <>
      <Section title={mix.label} note={mixNote(parts)}>
        <MixBar mix={parts.investing.mix} />
        <FigureTable {...mix} />
      </Section>
      {[sipsTable(parts), mixStepsTable(parts)].map(
        (table) =>
          table.rows.length > 0 && (
            <Section key={table.label} title={table.label}>
              <FigureTable {...table} />
            </Section>
          ),
      )}
    </>
  );
}
