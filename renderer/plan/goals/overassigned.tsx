import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Inputs } from '../../../shared/plan/inputs.ts';
import { Notice } from '../../components/notice.tsx';
import { sourceNames, sourceText, unassignedMinor, type AssetSource } from './assignable.ts';

/** For a total that has fallen below what the goals were given of it. */
export function Overassigned({ inputs }: { inputs: Inputs }): ReactNode {
  return (Object.keys(sourceNames()) as AssetSource[]).map((source) => {
    const overMinor = -unassignedMinor(inputs, source);
    return (
      overMinor > 0 && (
        <Notice key={source} tone="warning">
          <strong>{t`Your goals are assigned ${rupees(overMinor)} more than you have in ${sourceText(source)}.`}</strong>{' '}
          {t`The plan counts only the ${rupees(inputs.household[`${source}Minor`])} that is there. Lower an amount in Goals, or correct the total in Household.`}
        </Notice>
      )
    );
  });
}
