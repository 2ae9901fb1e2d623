import { Play } from 'lucide-react';
import { useReducer, type ReactNode } from 'react';
import type { AssistantState } from '../../../shared/app-state.ts';
import { inEnglish } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { goldNotice, obstacleTo, sumOf, whyToDo, type MonthProgress } from '../../../shared/plan/month.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { monthName } from '../../../shared/plan/wording.ts';
import type { Site } from '../../../shared/sites.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { singleClick } from '../../components/single-click.ts';
import { tasksRevision } from '../../history/revision.ts';
import { Tile } from '../../money/tile.tsx';
import { useAppStore } from '../../state/app-store.ts';
import { invoke, type Result } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { showScreen } from '../../state/view-store.ts';
import { EvidenceList, ItemRow } from './item-row.tsx';
import './month.css';

interface Props {
  state: DesignedState;
  assistant: AssistantState;
  site: Site;
}

const load = (): Promise<Result<MonthProgress[]>> => invoke('plan:months', undefined);

export function ThisMonth({ state, assistant, site }: Props): ReactNode {
  const [ticks, countTick] = useReducer((count: number) => count + 1, 0);
  const records = useAppStore(({ app }) => [app?.plan?.revision, app?.money?.revision].join());
  const { result, reload } = useLoaded(load, [records, ticks, tasksRevision(assistant)].join());
  if (!result) return <Busy text="Adding up this month…" />;
  if (!result.ok) return <FailedInline title="This month could not be read." text={result.message} onRetry={reload} />;

  const [month, ...earlier] = result.value;
  const toDos = month?.items.filter((item) => item.ticked || whyToDo(item) !== undefined) ?? [];
  const atBank = month?.items.filter((item) => !toDos.includes(item)) ?? [];
  const obstacle = inEnglish(() => obstacleTo(state, site));
  return (
    <div className="plan-month">
      {month && <Totals month={month} obstacle={obstacle} site={site} />}
      {atBank.length > 0 && (
        <Section title="At the bank" note="Debt payments are on top of the minimums, which you pay as usual.">
          <ul className="entries">
            {atBank.map((item) => (
              <ItemRow key={item.key} item={item} />
            ))}
          </ul>
        </Section>
      )}
      {toDos.length > 0 && (
        <Section title="For you to do" note="Tick each one when it is done. A tick changes nothing at the bank.">
          <ul className="entries">
            {toDos.map((item) => (
              <ItemRow key={item.key} item={item} onTicked={countTick} />
            ))}
          </ul>
        </Section>
      )}
      {month && month.others.length > 0 && (
        <Section title="Paid before the plan changed" note="These came out of the same month’s surplus.">
          <EvidenceList evidence={month.others} />
        </Section>
      )}
      {earlier.length > 0 && <EarlierMonths months={earlier} />}
    </div>
  );
}

function Totals({
  month,
  obstacle,
  site,
}: {
  month: MonthProgress;
  obstacle: string | undefined;
  site: Site;
}): ReactNode {
  const { items } = month;
  const { busy, problem, run } = useAction();
  const held = sumOf(items, 'heldMinor');

  async function carryOut(): Promise<void> {
    if ((await run('plan:carry-out', undefined)).ok) showScreen('assistant');
  }

  return (
    <Section
      title={monthName(month.month)}
      note={!obstacle && `FinPilot checks the balance at ${site.name}, then asks you to approve each payment.`}
      tools={
        <Button
          look="primary"
          icon={Play}
          busy={busy}
          disabled={!!obstacle}
          onClick={singleClick(() => void carryOut())}
        >
          Do this month’s plan
        </Button>
      }
    >
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      <Problem text={problem} />
      {items.length > 0 && (
        <dl className="tiles sunken">
          <Tile name="Planned" figure={rupees(sumOf(items, 'plannedMinor'))} />
          <Tile name="Done" figure={rupees(sumOf(items, 'doneMinor'))} />
          {held > 0 && <Tile name="Not yet confirmed" figure={rupees(held)} />}
          <Tile name="Left" figure={rupees(sumOf(items, 'leftMinor'))} />
        </dl>
      )}
      {items.some(({ kind }) => kind === 'gold') && <Notice tone="neutral">{inEnglish(goldNotice)}</Notice>}
    </Section>
  );
}

function EarlierMonths({ months }: { months: MonthProgress[] }): ReactNode {
  return (
    <Section title="Earlier months">
      {months.map(({ month, items, others }) => (
        <details key={month} className="earlier-month">
          <summary>
            <span className="entry-name">{monthName(month)}</span>
            <span className="figures">
              {rupees(sumOf(items, 'doneMinor'))}{' '}
              <span className="soft">of {rupees(sumOf(items, 'plannedMinor'))}</span>
            </span>
          </summary>
          <ul className="entries">
            {items.map((item) => (
              <ItemRow key={item.key} item={item} past />
            ))}
          </ul>
          <EvidenceList evidence={others} />
        </details>
      ))}
    </Section>
  );
}
