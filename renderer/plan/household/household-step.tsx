import { FileText } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { draftSchema, type HouseholdDraft } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { useAction } from '../../state/use-action.ts';
import { changePlan, loadPlan } from '../current-plan.ts';
import { AmountField, saveFields } from '../fields.tsx';
import { Overassigned } from '../goals/overassigned.tsx';
import { Debts } from './debts.tsx';
import { isRetired, withIncome } from './earner-changes.ts';
import { IncomeCheck } from './income-check.tsx';
import { leftOver } from './left-over.ts';
import { OneOffs } from './one-offs.tsx';
import { Origin } from './origin.tsx';
import { People } from './people.tsx';
import { Sips } from './sips.tsx';
import { Unknowns } from './unknowns.tsx';
import { YearlyBills } from './yearly-bills.tsx';
import './household.css';

type Amount = Extract<keyof HouseholdDraft, `${string}Minor`>;

const { shape } = draftSchema;

export function HouseholdStep({ state, readOnly }: { state: FinancialState; readOnly: boolean }): ReactNode {
  const { origins, inputs } = state;
  const { household } = inputs;
  const filling = useAction();
  const [filled, setFilled] = useState(false);
  /** Each filling in may bring new questions. */
  const [fillings, setFillings] = useState(0);
  const id = useId();
  const monthly = useRef<HTMLDivElement>(null);
  const retired = isRetired(inputs);
  const pay = household.earners.length > 1 ? t`Everyone’s take-home pay, without bonuses` : t`Take-home pay, after tax`;
  const incomeHint = retired ? t`With any other regular income` : pay;

  async function fill(): Promise<void> {
    setFilled(false);
    if (!(await saveFields()) || !(await filling.run('plan:fill', undefined)).ok) return;
    await loadPlan();
    setFilled(true);
    setFillings((count) => count + 1);
  }

  function amount(field: Amount, label: string, hint: string): ReactNode {
    // An emptied field is not given yet where the plan needs it, and otherwise nothing.
    const emptied = shape[field].safeParse(null).success ? null : 0;
    return (
      <div>
        <AmountField
          optional
          label={label}
          hint={hint}
          describedBy={`${id}-${field}`}
          placeholder={emptied?.toString()}
          value={household[field] === emptied ? null : household[field]}
          limits={shape[field]}
          readOnly={readOnly}
          onCommit={(minor) =>
            changePlan((latest) =>
              field === 'incomeMinor' ? withIncome(latest, minor) : { household: { [field]: minor ?? emptied } },
            )
          }
        />
        <Origin id={`${id}-${field}`} text={origins[field]} under={label} />
      </div>
    );
  }

  const fillButton = !readOnly && !state.sample && (
    <Button
      compact
      icon={FileText}
      busy={filling.busy}
      onClick={() => void fill()}
    >{t`Fill in from my statements`}</Button>
  );
  return (
    <>
      {!readOnly && <Unknowns key={fillings} inputs={inputs} origin={origins.debts} />}
      <Section title={household.earners.length > 1 ? t`Who earns` : t`About you`} tools={<div>{fillButton}</div>}>
        <Problem text={filling.problem} />
        <div role="status" className="household-news">
          {filled && (
            <Notice tone="good">{t`Filled in from your statements, with the source under each figure. What you typed is left as it was.`}</Notice>
          )}
        </div>
        <People state={state} readOnly={readOnly} />
      </Section>
      <Section title={t`Each month`} note={!readOnly && t`Type amounts as you would say them: 45,000 or 1.2L.`}>
        <div ref={monthly} className="plan-fields">
          {amount('incomeMinor', retired ? t`Pension` : t`Income`, incomeHint)}
          {amount('essentialsMinor', t`Essentials`, t`Rent, food and monthly bills, but not EMIs`)}
          {amount('lifestyleMinor', t`Lifestyle`, t`Eating out, shopping and trips`)}
        </div>
        <IncomeCheck
          inputs={inputs}
          readOnly={readOnly}
          onSettled={() => monthly.current?.querySelector('input')?.focus()}
        />
        <LeftOver household={household} outdated={state.outdated} />
      </Section>
      <div className="panel household-lists" tabIndex={-1}>
        <Debts inputs={inputs} origin={origins.debts} readOnly={readOnly} />
        <Sips inputs={inputs} origin={origins.sips} readOnly={readOnly} />
        <YearlyBills inputs={inputs} origin={origins.yearly} readOnly={readOnly} />
        <OneOffs inputs={inputs} origin={origins.oneOffs} readOnly={readOnly} />
      </div>
      <Section
        title={t`What you have`}
        note={t`The plan may tell you to move savings. It only ever offers to use the emergency fund or investments, with the cost.`}
      >
        <div className="plan-fields">
          {amount('savingsMinor', t`Savings`, t`Cash and deposits that are free to use`)}
          {amount('emergencyFundMinor', t`Emergency fund`, t`Set aside for a bad month, apart from savings`)}
          {amount('investmentsMinor', t`Investments`, t`Funds, shares and gold, but not PF`)}
          {amount('retirementFundsMinor', t`EPF, PPF and NPS`, t`Their balances. Counted for retirement alone`)}
          {amount(
            'healthCoverMinor',
            t`Health cover`,
            retired ? t`The sum insured` : t`The sum insured, with any from work`,
          )}
          {household.earners.length === 0 &&
            amount('lifeCoverMinor', t`Life cover`, t`The sum assured, not the premium`)}
        </div>
        <Overassigned inputs={inputs} />
      </Section>
    </>
  );
}

/** An outdated plan has no moves to speak of. */
function LeftOver({ household, outdated }: { household: HouseholdDraft; outdated: boolean }): ReactNode {
  const left = leftOver(household);
  const tone = left === null ? 'neutral' : left.leftMinor > 0 ? 'good' : 'warning';
  return (
    <p className="household-left" role="status" data-tone={tone}>
      {left ? (
        <>
          <strong className="figures">
            {left.leftMinor < 0
              ? t`${rupees(-left.leftMinor)} short each month`
              : t`${rupees(left.leftMinor)} left each month`}
          </strong>{' '}
          <span className="soft small figures">{left.working}</span>{' '}
          {!outdated && <span className="soft small household-left-note">{left.note}</span>}
        </>
      ) : (
        <span className="soft small">{t`Give these three figures to see what is left each month.`}</span>
      )}
    </p>
  );
}
