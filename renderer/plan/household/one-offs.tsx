import { Repeat } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { partsOf } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Changes, HouseholdDraft, Inputs } from '../../../shared/plan/inputs.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { formatDate } from '../../wording/calendar.ts';
import { RemoveButton } from '../remove-button.tsx';
import { useRows, type PlanList } from '../use-rows.ts';
import { Origin } from './origin.tsx';
import type { ListProps } from './row-list.tsx';

const ONE_OFFS: PlanList<HouseholdDraft['oneOffs'][number]> = {
  of: ({ household }) => household.oneOffs,
  replacedBy: (oneOffs) => ({ household: { oneOffs } }),
};

/** It falls due in the month in which it was spent. */
export function madeYearly({ household: { oneOffs, yearly } }: Inputs, index: number): Changes {
  const spent = oneOffs[index];
  if (!spent) return {};
  const bill = { name: spent.name, amountMinor: spent.amountMinor, month: partsOf(spent.date)[1], years: null };
  return { household: { oneOffs: oneOffs.toSpliced(index, 1), yearly: [...yearly, bill] } };
}

/** Only statements add to this list, so it is not shown while it is empty. */
export function OneOffs({ inputs, origin, readOnly }: ListProps): ReactNode {
  const { rows, remove, problem } = useRows(ONE_OFFS, inputs);
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  if (rows.length === 0) return null;

  async function takeOut(index: number, instead?: (inputs: Inputs) => Changes): Promise<void> {
    const next = rows.length > 1 ? list.current : list.current?.closest<HTMLElement>('.panel');
    if (await remove(index, instead)) next?.focus({ preventScroll: true });
  }

  return (
    <section className="household-list" aria-labelledby={id}>
      <header>
        <h2 id={id}>{t`One-off spending`}</h2>
        <p className="soft small">
          {t`The plan does not expect these again, and counts them nowhere.`}{' '}
          {!readOnly && !origin && t`If one comes every year, make it a yearly bill.`}
        </p>
        <Origin text={origin} />
      </header>
      <ul ref={list} className="entries household-one-offs" tabIndex={-1}>
        {rows.map(({ key, row: { name, date, amountMinor } }, index) => (
          <li key={key}>
            <p id={`${id}-${key}`} className="entry-text">
              <bdi className="entry-name">{name}</bdi> <span className="soft small">{formatDate(date)}</span>
            </p>
            <span className="entry-amount figures">{rupees(amountMinor)}</span>
            {!readOnly && (
              <>
                <Button
                  compact
                  icon={Repeat}
                  aria-describedby={`${id}-${key}`}
                  onClick={(click) =>
                    singleClick(() => void takeOut(index, (latest) => madeYearly(latest, index)))(click)
                  }
                >{t`Make it yearly`}</Button>
                <RemoveButton compact name={name} onRemove={() => void takeOut(index)} />
              </>
            )}
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </section>
  );
}
