import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { WhatIf } from '../../../shared/plan/inputs.ts';
import type { DebtCase } from '../../../shared/plan/parts.ts';
import type { PrepayOrInvest as Answer } from '../../../shared/plan/state.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { FigureTable } from '../../components/figure-table.tsx';
import { Section } from '../../components/section.tsx';
import { Select } from '../../components/select.tsx';
import { Slider } from '../../components/slider.tsx';

const STEP_MINOR = 500_00;
/** The slider reaches this, or the whole surplus if that is more. */
const REACH_MINOR = 25_000_00;

type Choice = NonNullable<WhatIf['prepay']>;

interface Props {
  debts: DebtCase['debts'];
  choice: Choice;
  poolMinor: number;
  answer: Answer | null;
  onChoose: (choice: Choice) => void;
  /** The control for the return. */
  children: ReactNode;
}

function worth(minor: number): string {
  return minor < 0 ? `${rupees(-minor)} owed` : rupees(minor);
}

function Outcome({ answer }: { answer: Answer }): ReactNode {
  const { months, prepaidInMonths, interestSavedMinor, prepayMinor, investMinor, text } = answer;
  return (
    <div className="stack now-and-then">
      <p role="status">{text}</p>
      <FigureTable
        label="Prepaying against investing"
        columns={[{ title: 'Measure' }, { title: 'Prepay', numeric: true }, { title: 'Invest', numeric: true }]}
        rows={[
          [`Investments less the loan, after ${duration(months)}`, worth(prepayMinor), worth(investMinor)],
          ['Interest saved', rupees(interestSavedMinor), 'None'],
          ['Loan is paid off', prepaidInMonths === null ? 'Not by then' : duration(prepaidInMonths), 'No sooner'],
        ]}
      />
    </div>
  );
}

export function PrepayOrInvest({ debts, choice, poolMinor, answer, onChoose, children }: Props): ReactNode {
  const names = new Map(debts.map(({ debt, name, aprPercent }) => [String(debt), `${name} at ${aprPercent}%`]));
  return (
    <Section
      title="Prepay the loan or invest?"
      note="The same money each month, used one way or the other. This changes nothing in your plan either."
    >
      <div className="trial">
        <div className="stack">
          <label className="field">
            <span>Loan</span>
            <Select
              options={[...names.keys()]}
              value={String(choice.debt)}
              nameOf={(id) => names.get(id) ?? id}
              onPick={(id) => onChoose({ ...choice, debt: Number(id) })}
            />
          </label>
          <Slider
            label="Extra each month"
            min={STEP_MINOR}
            max={Math.max(REACH_MINOR, poolMinor)}
            step={STEP_MINOR}
            value={choice.extraMinor}
            reading={rupees(choice.extraMinor)}
            onSlide={(extraMinor) => onChoose({ ...choice, extraMinor })}
          />
          {children}
        </div>
        {answer && <Outcome answer={answer} />}
      </div>
    </Section>
  );
}
