import { RotateCcw } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Inputs, WhatIf as Question } from '../../../shared/plan/inputs.ts';
import type { DesignedState, WhatIfAnswer } from '../../../shared/plan/state.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Slider } from '../../components/slider.tsx';
import { invoke, type Result } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { useSettled } from '../../state/use-settled.ts';
import { hasCheapHomeLoan } from '../../../shared/plan/tables.ts';
import { NowAndThen } from './now-and-then.tsx';
import { PrepayOrInvest } from './prepay-or-invest.tsx';

/** A slider that is being dragged asks once it pauses. */
const SETTLE_MS = 60;
const FIRST_EXTRA_MINOR = 5_000_00;
const CHANGE = { min: -50, max: 50, step: 5 };

function changeOf(percent: number): string {
  if (percent === 0) return 'As now';
  return `${Math.abs(percent)}% ${percent > 0 ? 'more' : 'less'}`;
}

/** The latest answer, which stays on show until the next one comes. */
function useAnswer(question: Question, inputs: Inputs): Result<WhatIfAnswer> | null {
  // As text, an equal question is the same one from one drawing to the next.
  const asked = useSettled(JSON.stringify(question), SETTLE_MS);
  const load = useCallback(() => invoke('plan:what-if', JSON.parse(asked) as Question), [asked]);
  return useLoaded(load, JSON.stringify(inputs)).result;
}

export function WhatIf({ state: { inputs, parts } }: { state: DesignedState }): ReactNode {
  const [moved, setMoved] = useState<Partial<Omit<Question, 'prepay'>>>({});
  const [chosen, setChosen] = useState<{ debt?: number; extraMinor: number }>({ extraMinor: FIRST_EXTRA_MINOR });
  const { debts } = parts.debt;
  const loan = debts.find(({ debt }) => debt === chosen.debt) ?? debts[0];
  const {
    incomeChangePercent = 0,
    lifestyleChangePercent = 0,
    returnPercent = inputs.assumptions.returnPercent,
  } = moved;
  const prepay = loan ? { debt: loan.debt, extraMinor: chosen.extraMinor } : null;
  const result = useAnswer({ incomeChangePercent, lifestyleChangePercent, returnPercent, prepay }, inputs);
  const answer = result?.ok ? result.value : null;

  const returnSlider = (
    <Slider
      label="Yearly return"
      min={0}
      max={15}
      step={0.5}
      value={returnPercent}
      reading={`${returnPercent}%`}
      onSlide={(percent) => setMoved({ ...moved, returnPercent: percent })}
    />
  );
  const reset = (
    <Button compact look="quiet" icon={RotateCcw} onClick={() => setMoved({})}>
      Reset
    </Button>
  );
  return (
    <>
      <Section
        title="What if things were different?"
        note="This is only a trial. It changes nothing in your plan."
        tools={reset}
      >
        <div className="trial">
          <div className="stack">
            <Slider
              label="Income"
              {...CHANGE}
              value={incomeChangePercent}
              reading={changeOf(incomeChangePercent)}
              onSlide={(percent) => setMoved({ ...moved, incomeChangePercent: percent })}
            />
            <Slider
              label="Lifestyle spending"
              {...CHANGE}
              value={lifestyleChangePercent}
              reading={changeOf(lifestyleChangePercent)}
              onSlide={(percent) => setMoved({ ...moved, lifestyleChangePercent: percent })}
            />
            {returnSlider}
          </div>
          {answer && <NowAndThen now={answer.now} then={answer.then} homeLoanLeftOut={hasCheapHomeLoan(debts)} />}
          {result === null && <p className="soft">Working it out…</p>}
          {result?.ok === false && <Problem text={result.message} />}
        </div>
      </Section>
      {prepay && (
        <PrepayOrInvest
          debts={debts}
          choice={prepay}
          poolMinor={parts.budget.poolMinor}
          answer={answer?.prepay ?? null}
          onChoose={setChosen}
        >
          {returnSlider}
        </PrepayOrInvest>
      )}
    </>
  );
}
