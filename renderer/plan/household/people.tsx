import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { draftSchema, type Earner } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { Choice } from '../choice.tsx';
import { changePlan } from '../current-plan.ts';
import { NumberField, saveFields, TextField } from '../fields.tsx';
import { enterLastRow, useRows } from '../use-rows.ts';
import { anotherEarner, EARNERS, firstEarner } from './earner-changes.ts';
import { EarnerRow } from './earner-row.tsx';
import { Origin } from './origin.tsx';

const { shape } = draftSchema;

/** One person's name, age and status, or each earner once any is listed. */
export function People({ state, readOnly }: { state: FinancialState; readOnly: boolean }): ReactNode {
  const { inputs, origins } = state;
  const { household } = inputs;
  const { rows, add, remove, problem } = useRows(EARNERS, inputs);
  const [askedForDetails, setAskedForDetails] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const alone = rows.length === 0;

  async function addEarners(what: 'details' | 'another'): Promise<void> {
    // The simple form's fields are about to go, with anything in them that is not saved.
    if (!(await saveFields())) return;
    setAskedForDetails(what === 'details');
    const added = await add((listed, latest): Earner[] => {
      const first = listed.length === 0 ? [firstEarner(latest)] : [];
      return what === 'details' ? first : [...first, anotherEarner([...listed, ...first])];
    });
    if (added) enterLastRow(list.current);
  }

  return (
    <>
      <div className={alone ? 'plan-fields' : 'plan-fields household-name'}>
        <div>
          <TextField
            label={alone ? t`Name` : t`Name of the household`}
            placeholder={t`Optional`}
            value={household.name}
            limits={shape.name}
            readOnly={readOnly}
            onCommit={(name) => changePlan({ household: { name } })}
          />
          <Origin text={origins.name} />
        </div>
        {alone && (
          <>
            <NumberField
              optional
              label={t`Age`}
              unit={t`years`}
              placeholder={t`Needed`}
              value={household.age}
              limits={shape.age}
              readOnly={readOnly}
              onCommit={(age) => changePlan({ household: { age } })}
            />
            <div>
              <Choice
                label={t`Working or retired`}
                options={{ working: t`Working`, retired: t`Retired` }}
                value={household.status}
                readOnly={readOnly}
                onCommit={(status) => changePlan({ household: { status } })}
              />
              <Origin text={origins.status} />
            </div>
          </>
        )}
      </div>
      {!alone && <Origin text={origins.earners} />}
      <ul ref={list} className="household-rows" aria-label={t`Earners`}>
        {rows.map(({ key, row, edit }, index) => (
          <li key={key}>
            <EarnerRow
              inputs={inputs}
              earner={row}
              index={index}
              openAtFirst={askedForDetails}
              readOnly={readOnly}
              onEdit={edit}
              onRemove={() => void remove(index).then((done) => done && adder.current?.focus())}
            />
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      {!readOnly && (
        <div className="row household-adders">
          <Button
            ref={adder}
            compact
            look="quiet"
            icon={Plus}
            onClick={(click) => singleClick(() => void addEarners('another'))(click)}
          >
            {household.status === 'retired' ? t`Add another person` : t`Add another earner`}
          </Button>
          {alone && household.status === 'working' && (
            <Button
              compact
              look="quiet"
              icon={Plus}
              onClick={(click) => singleClick(() => void addEarners('details'))(click)}
            >{t`Add salary, bonus and EPF`}</Button>
          )}
        </div>
      )}
    </>
  );
}
