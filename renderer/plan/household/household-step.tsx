import { FileText } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import { draftSchema, type Draft } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { useAction } from '../../state/use-action.ts';
import { Choice } from '../choice.tsx';
import { changePlan, loadPlan } from '../current-plan.ts';
import { AmountField, NumberField, saveFields, TextField } from '../fields.tsx';
import { Debts } from './debts.tsx';
import { leftOver } from './left-over.ts';
import { Origin } from './origin.tsx';
import './household.css';

type Amount = Extract<keyof Draft, `${string}Minor`>;

const { shape } = draftSchema;

export function HouseholdStep({ state, readOnly }: { state: FinancialState; readOnly: boolean }): ReactNode {
  const { origins, inputs } = state;
  const { household } = inputs;
  const filling = useAction();
  const [filled, setFilled] = useState(false);
  const id = useId();

  async function fill(): Promise<void> {
    setFilled(false);
    if (!(await saveFields()) || !(await filling.run('plan:fill', undefined)).ok) return;
    await loadPlan();
    setFilled(true);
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
          onCommit={(minor) => changePlan({ household: { [field]: minor ?? emptied } })}
        />
        <Origin id={`${id}-${field}`} text={origins[field]} />
      </div>
    );
  }

  const fillButton = !readOnly && !state.sample && (
    <Button compact icon={FileText} busy={filling.busy} onClick={() => void fill()}>
      Fill in from my statements
    </Button>
  );
  return (
    <>
      <Section title="About you" tools={<div>{fillButton}</div>}>
        <Problem text={filling.problem} />
        <div role="status" className="household-news">
          {filled && (
            <Notice tone="good">
              Filled in from your statements, with the source under each figure. What you typed is left as it was.
            </Notice>
          )}
        </div>
        <div className="plan-fields">
          <div>
            <TextField
              label="Name"
              placeholder="Optional"
              value={household.name}
              limits={shape.name}
              readOnly={readOnly}
              onCommit={(name) => changePlan({ household: { name } })}
            />
            <Origin text={origins.name} />
          </div>
          <NumberField
            optional
            label="Age"
            unit="years"
            value={household.age}
            limits={shape.age}
            readOnly={readOnly}
            onCommit={(age) => changePlan({ household: { age } })}
          />
          <div>
            <Choice
              label="Working or retired"
              options={{ working: 'Working', retired: 'Retired' }}
              value={household.status}
              readOnly={readOnly}
              onCommit={(status) => changePlan({ household: { status } })}
            />
            <Origin text={origins.status} />
          </div>
        </div>
      </Section>
      <Section title="Each month" note={!readOnly && 'Type amounts as you would say them: 45,000 or 1.2L.'}>
        <div className="plan-fields">
          {household.status === 'retired'
            ? amount('incomeMinor', 'Pension', 'With any other regular income')
            : amount('incomeMinor', 'Income', 'Take-home pay, after tax')}
          {amount('essentialsMinor', 'Essentials', 'Rent, food, bills and fees, but not EMIs')}
          {amount('lifestyleMinor', 'Lifestyle', 'Eating out, shopping and trips')}
        </div>
        <LeftOver household={household} />
      </Section>
      <Debts inputs={inputs} origin={origins.debts} readOnly={readOnly} />
      <Section title="What you have">
        <div className="plan-fields">
          {amount('emergencyFundMinor', 'Emergency fund', 'Kept aside for a bad month')}
          {amount('savingsMinor', 'Savings', 'Cash and deposits beyond that fund')}
          {amount('investmentsMinor', 'Investments', 'Funds, shares, PF and gold')}
        </div>
      </Section>
      <Section title="Insurance">
        <div className="plan-fields">
          {amount('lifeCoverMinor', 'Life cover', 'The sum assured, not the premium')}
          {amount('healthCoverMinor', 'Health cover', 'The sum insured, with any from work')}
        </div>
      </Section>
    </>
  );
}

function LeftOver({ household }: { household: Draft }): ReactNode {
  const left = leftOver(household);
  const tone = left === null ? 'neutral' : left.leftMinor > 0 ? 'good' : 'warning';
  return (
    <p className="household-left" role="status" data-tone={tone}>
      {left ? (
        <>
          <strong className="figures">
            {rupees(Math.abs(left.leftMinor))} {left.leftMinor < 0 ? 'short' : 'left'} each month
          </strong>{' '}
          <span className="soft small figures">{left.working}</span>
        </>
      ) : (
        <span className="soft small">Give these three figures to see what is left each month.</span>
      )}
    </p>
  );
}
