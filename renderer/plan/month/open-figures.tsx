// What a review leaves for the user to settle.
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { t } from '../../../shared/language.ts';
import { debtSchema } from '../../../shared/plan/inputs.ts';
import type { AskedBalance, Difference, OpenFigures } from '../../../shared/plan/review.ts';
import { whole } from '../../../shared/plan/review-wording.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';
import { formatMonth } from '../../wording/calendar.ts';
import { showTab } from '../plan-view.ts';
import { AMOUNT, readFigure } from '../typed-figures.ts';

interface Settled {
  onSettled: () => void;
}

export function OpenFiguresPanel({ open, onSettled }: { open: OpenFigures } & Settled): ReactNode {
  const { month, balances, differences, lacks } = open;
  return (
    <>
      {(balances.length > 0 || lacks !== null) && (
        <Section
          title={t`Before the plan can rule again`}
          note={t`The statements of ${formatMonth(month)} leave this open.`}
        >
          {balances.map((asked) => (
            <BalanceForm key={asked.key} asked={asked} onSettled={onSettled} />
          ))}
          {lacks !== null && (
            <Notice
              tone="warning"
              action={<Button compact onClick={() => showTab('household')}>{t`Go to Household`}</Button>}
            >
              {lacks}
            </Notice>
          )}
        </Section>
      )}
      {differences.length > 0 && <Differences differences={differences} onSettled={onSettled} />}
    </>
  );
}

function BalanceForm({
  asked: { key, name, oldMinor, likelyMinor },
  onSettled,
}: { asked: AskedBalance } & Settled): ReactNode {
  const [typed, setTyped] = useState(likelyMinor === null ? '' : AMOUNT.write(likelyMinor));
  const [unread, setUnread] = useState<string | null>(null);
  const { busy, problem, run } = useAction();
  const likely =
    likelyMinor === null
      ? ''
      : ` ${t`This is that, moved by the month’s payments and charges: check it against the card.`}`;

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const figure = readFigure(typed, AMOUNT, { limits: debtSchema.shape.balanceMinor });
    setUnread(figure.ok ? null : figure.message);
    if (figure.ok && (await run('plan:give-balance', { key, balanceMinor: figure.value ?? 0 })).ok) onSettled();
  }

  return (
    <form className="month-balance" onSubmit={(event) => void save(event)}>
      <Field
        label={t`Owed now on ${name}`}
        before="₹"
        inputMode="decimal"
        value={typed}
        hint={
          oldMinor === null ? t`Its statements show no balance.` : t`The plan still has ${whole(oldMinor)}.${likely}`
        }
        problem={unread ?? problem}
        onText={setTyped}
      />
      <Button type="submit" look="primary" busy={busy}>{t`Use this balance`}</Button>
    </form>
  );
}

function Differences({ differences, onSettled }: { differences: Difference[] } & Settled): ReactNode {
  const { busy, problem, run } = useAction();

  async function take(some: Difference[]): Promise<void> {
    if (!busy && (await run('plan:take-figures', { keys: some.map(({ key }) => key) })).ok) onSettled();
  }

  return (
    <Section
      title={t`Your books differ from what you typed`}
      note={t`The plan goes by your figures. One that you take follows your statements from then on.`}
      tools={
        differences.length > 1 && (
          <Button busy={busy} onClick={singleClick(() => void take(differences))}>{t`Take them all`}</Button>
        )
      }
    >
      <Problem text={problem} />
      <ul className="entries">
        {differences.map((each) => (
          <li key={each.key}>
            <bdi className="entry-text entry-name">{each.name}</bdi>
            <span className="figures entry-amount">
              <span className="soft">{t`You typed ${whole(each.typedMinor)} · books`}</span> {whole(each.booksMinor)}
            </span>
            <Button
              compact
              aria-label={t`Take it: ${each.name}`}
              onClick={singleClick(() => void take([each]))}
            >{t`Take it`}</Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
