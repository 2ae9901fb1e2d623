import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import type { Changes, Inputs } from '../../../shared/plan/inputs.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { changePlan } from '../current-plan.ts';
import { disagreeingMinor, withShares } from './earner-changes.ts';

interface Props {
  inputs: Inputs;
  readOnly: boolean;
  /** The button that was pressed has gone. */
  onSettled: () => void;
}

/** Says so when the earners' take-home pay and the household's income cannot both be right, and offers either. */
export function IncomeCheck({ inputs, readOnly, onSettled }: Props): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const givenMinor = disagreeingMinor(inputs);
  const { incomeMinor } = inputs.household;

  async function settle(changes: (inputs: Inputs) => Changes): Promise<void> {
    const reply = await changePlan(changes);
    setProblem(reply.ok ? null : reply.message);
    if (reply.ok) onSettled();
  }

  const shares = peopleOf(inputs).map(({ name, takeHomeMinor }) => `${name} ${rupees(takeHomeMinor)}`);
  return (
    <div role="status" className="household-news">
      {givenMinor !== null && incomeMinor !== null && (
        <Notice tone="warning">
          <strong>{t`The pay above comes to ${rupees(givenMinor)} a month, but the income is ${rupees(incomeMinor)}.`}</strong>{' '}
          <Sentence words={(parts) => t`The plan goes by the income, and takes it as: ${parts}.`}>
            <bdi>{shares.join(', ')}</bdi>
          </Sentence>{' '}
          {givenMinor < incomeMinor && t`So any rent or interest in it counts as pay.`}
          {!readOnly && (
            <div className="row household-settle">
              <Button compact onClick={() => void settle(() => ({ household: { incomeMinor: givenMinor } }))}>
                {t`Make the income ${rupees(givenMinor)}`}
              </Button>
              <Button
                compact
                onClick={() => void settle(withShares)}
              >{t`Keep ${rupees(incomeMinor)}, and change the pay`}</Button>
            </div>
          )}
          <Problem text={problem} />
        </Notice>
      )}
    </div>
  );
}
