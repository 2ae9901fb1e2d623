import type { ReactNode } from 'react';
import type { Mix, Ruling } from '../../../shared/plan/parts.ts';
import { categoryName, shareName } from '../../../shared/plan/tables.ts';
import { ShareBar } from '../../components/charts/share-bar.tsx';

export function SplitBar({ shares }: { shares: NonNullable<Ruling['shares']> }): ReactNode {
  return (
    <ShareBar
      parts={[
        { name: shareName('buffer'), colour: 'blue', percent: shares.bufferPercent },
        { name: shareName('debt'), colour: 'orange', percent: shares.debtPercent },
        { name: shareName('invest'), colour: 'green', percent: shares.investPercent },
      ]}
    />
  );
}

export function MixBar({ mix }: { mix: Mix }): ReactNode {
  return (
    <ShareBar
      parts={[
        { name: categoryName('equity'), colour: 'green', percent: mix.equityPercent },
        { name: categoryName('debt'), colour: 'blue', percent: mix.debtPercent },
        { name: categoryName('gold'), colour: 'orange', percent: mix.goldPercent },
      ]}
    />
  );
}
