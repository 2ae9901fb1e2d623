import { RotateCcw } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Inputs, Scenario } from '../../../shared/plan/inputs.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { fromPlanDate } from '../../../shared/plan/supposition.ts';
import { Button } from '../../components/button.tsx';
import { Effects, Reasons } from '../../components/effects.tsx';
import { Field } from '../../components/forms/field.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Select } from '../../components/forms/select.tsx';
import { Slider } from '../../components/forms/slider.tsx';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { useSettled } from '../../state/use-settled.ts';
import { type Control, type Entries, formOf, type Kind, kindsFor } from './what-if-form.ts';
import './what-if.css';

/** Typing, or a slider that is being dragged, asks once it pauses. */
const SETTLE_MS = 250;
const TONES = { yes: 'good', 'at-a-cost': 'warning', no: 'error' } as const;

function Entry({ control, onEnter }: { control: Control; onEnter: (value: string) => void }): ReactNode {
  const { label, value } = control;
  if (control.type === 'choice') {
    const { options } = control;
    return (
      <label className="field">
        <span>{label}</span>
        <Select options={[...options.keys()]} value={value} nameOf={(id) => options.get(id) ?? id} onPick={onEnter} />
      </label>
    );
  }
  if (control.type === 'slider') {
    const { min, max, step, reading } = control;
    return (
      <Slider {...{ label, min, max, step, reading }} value={Number(value)} onSlide={(to) => onEnter(String(to))} />
    );
  }
  const { type, unit, hint, problem } = control;
  return (
    <Field
      {...{ label, value, hint, problem }}
      inputMode={type === 'text' ? undefined : 'decimal'}
      before={type === 'amount' ? '₹' : undefined}
      after={unit}
      onText={onEnter}
    />
  );
}

/** The last answer stays on show, dimmed, until the next one comes. */
function Answer({ scenario, inputs }: { scenario: Scenario; inputs: Inputs }): ReactNode {
  // As text, an equal question is the same one from one drawing to the next.
  const latest = JSON.stringify(scenario);
  const asked = useSettled(latest, SETTLE_MS);
  const load = useCallback(() => invoke('plan:what-if', JSON.parse(asked) as Scenario), [asked]);
  const { result, outdated } = useLoaded(load, JSON.stringify(inputs));
  if (!result) return <p className="trial-empty soft">{t`Working it out…`}</p>;
  if (!result.ok) return <Problem text={result.message} />;
  const { verdict, headline, details, effects } = result.value;
  return (
    <div className="stack trial-answer" aria-busy={outdated || asked !== latest}>
      <Notice tone={verdict ? TONES[verdict] : 'neutral'}>
        <strong role="status">{headline}</strong>
      </Notice>
      <Reasons details={details} />
      <Effects effects={effects} />
    </div>
  );
}

export function WhatIf({ state: { inputs, asOf } }: { state: DesignedState }): ReactNode {
  const kinds = kindsFor(inputs);
  const [picked, setPicked] = useState<Kind>('purchase');
  const [entries, setEntries] = useState<Partial<Record<Kind, Entries>>>({});
  const kind = kinds.has(picked) ? picked : 'purchase';
  const { controls, scenario } = formOf(kind, entries[kind] ?? {}, inputs);
  const enter = (entered: Entries): void => setEntries({ ...entries, [kind]: entered });

  const reset = (
    <Button compact look="quiet" icon={RotateCcw} onClick={() => enter({})}>
      {t`Reset`}
    </Button>
  );
  return (
    <Section
      title={t`What if things were different?`}
      note={t`This is only a trial, and your plan is unchanged.`}
      tools={reset}
    >
      <div className="trial">
        <div className="stack">
          <Entry
            control={{ type: 'choice', key: 'kind', label: t`What to try`, value: kind, options: kinds }}
            onEnter={(value) => setPicked(value as Kind)}
          />
          {controls.map((control) => (
            <Entry
              key={kind + control.key}
              control={control}
              onEnter={(value) => enter({ ...entries[kind], [control.key]: value })}
            />
          ))}
        </div>
        {scenario ? (
          <Answer
            key={kind}
            scenario={
              'inMonths' in scenario
                ? { ...scenario, inMonths: fromPlanDate(scenario.inMonths, asOf, localDate(new Date())) }
                : scenario
            }
            inputs={inputs}
          />
        ) : (
          <p className="trial-empty soft">{t`Fill in the figures to see what it does to each goal, your debts and retirement.`}</p>
        )}
      </div>
    </Section>
  );
}
