import { ArrowLeft, List, Pencil, Plus, RefreshCw, Trash2 } from 'lucide-react';
import { Switch } from 'radix-ui';
import { useCallback, useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { worthKindName, type WorthDetail, type WorthScreen } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Busy, Failed } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatExact, formatWhole } from '../../wording/amounts.ts';
import { formatDate, formatMonth } from '../../wording/calendar.ts';
import { showRows } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { Tile } from '../tile.tsx';
import { AssetDialog, isBought } from './asset-dialog.tsx';
import { DeleteDialog, OwnerDialog, PaymentDialog } from './item-dialogs.tsx';
import { Payments, TypedValues } from './item-records.tsx';
import { kindLooks, unitLabels } from './kinds.ts';
import { LoanSchedule } from './loan-schedule.tsx';
import { ValueDialog } from './value-dialog.tsx';
import { basisText, changeText, hasMatured, ownerName, rateText, valueText } from './wording.ts';

interface Props {
  books: OpenBooks;
  worth: WorthScreen;
  itemKey: string;
  onBack: () => void;
}

export function ItemPage({ books: { mode, revision }, worth, itemKey: key, onBack }: Props): ReactNode {
  const load = useCallback(() => invoke('worth:detail', { mode, key }), [mode, key]);
  const { result, reload } = useLoaded(load, revision);
  return (
    <>
      <div className="row">
        <Button compact look="quiet" icon={ArrowLeft} autoFocus onClick={onBack}>{t`Back to net worth`}</Button>
      </div>
      {result?.ok && <Item mode={mode} worth={worth} detail={result.value} onGone={onBack} />}
      {!result?.ok && (
        <div className="panel money-blank">
          {result ? (
            <Failed title={t`This could not be shown`} text={result.message} onRetry={reload} />
          ) : (
            <Busy text={t`Opening…`} />
          )}
        </div>
      )}
    </>
  );
}

function Item(props: { mode: Mode; worth: WorthScreen; detail: WorthDetail; onGone: () => void }): ReactNode {
  const { mode, worth, detail, onGone } = props;
  const { item, asset, counted, loan, units, identifiers } = detail;
  const { key, name, kind, owner, from, accountId, currency } = item;
  const [dialog, setDialog] = useState<'value' | 'edit' | 'owner' | 'payment' | 'delete' | 'add' | null>(null);
  const { problem, run } = useAction();
  const close = (): void => setDialog(null);
  const isDerived = from === 'payments' || from === 'people';
  // Typing another value for what is already there would count it twice. Each deposit, though, is one of its own.
  const isHeld =
    kind !== 'fd' &&
    kind !== 'rd' &&
    worth.items.some((other) => other.kind === kind && other.from !== 'payments' && [owner, ''].includes(other.owner));
  const explanation = explain(detail, worth.date);
  const about = [worthKindName(kind), ownerName(owner), identifiers].filter(Boolean).join(' · ');

  return (
    <>
      <Section title={nameText(name)} note={<bdi>{about}</bdi>}>
        <Figures detail={detail} />
        {explanation && <Notice tone="neutral">{explanation}</Notice>}
        <div className="row worth-actions">
          {!isDerived && !asset?.deposit && (
            <Button compact look="primary" icon={RefreshCw} onClick={() => setDialog('value')}>{t`Update`}</Button>
          )}
          {from === 'payments' && kind !== 'bank' && !isHeld && (
            <Button compact look="primary" icon={Plus} onClick={() => setDialog('add')}>{t`Type its value`}</Button>
          )}
          {!isDerived && (
            <Button compact icon={Pencil} onClick={() => setDialog(asset ? 'edit' : 'owner')}>
              {asset ? t`Edit` : t`Change owner`}
            </Button>
          )}
          {accountId !== undefined && (
            <Button compact icon={List} onClick={() => showRows({ mode, accountId })}>{t`Transactions`}</Button>
          )}
          {asset && <Button compact icon={Trash2} onClick={() => setDialog('delete')}>{t`Delete`}</Button>}
          {from !== 'people' && (
            <label className="row small">
              <Switch.Root
                className="switch"
                checked={counted}
                onCheckedChange={(on) => void run('worth:change', { mode, key, changes: { counted: on } })}
              >
                <Switch.Thumb />
              </Switch.Root>
              {from === 'account' ? t`Include in my plan and net worth` : t`Count in net worth`}
            </label>
          )}
        </div>
        <Problem text={problem} />
      </Section>
      <TypedValues mode={mode} detail={detail} />
      {loan && loan.schedule.length > 0 && <LoanSchedule schedule={loan.schedule} currency={currency} />}
      <Payments mode={mode} detail={detail} onAdd={asset && isBought(kind) ? () => setDialog('payment') : undefined} />

      {dialog === 'value' && (
        <ValueDialog mode={mode} item={item} known={{ units, terms: loan?.terms }} onClose={close} />
      )}
      {dialog === 'owner' && <OwnerDialog mode={mode} item={item} owners={worth.everyOwner} onClose={close} />}
      {dialog === 'add' && (
        <AssetDialog mode={mode} worth={worth} start={{ kind, owner }} onSaved={onGone} onClose={close} />
      )}
      {asset && dialog === 'edit' && <AssetDialog mode={mode} worth={worth} start={asset} onClose={close} />}
      {asset && dialog === 'payment' && <PaymentDialog mode={mode} asset={asset} onClose={close} />}
      {asset && dialog === 'delete' && <DeleteDialog mode={mode} asset={asset} onGone={onGone} onClose={close} />}
    </>
  );
}

function Figures({ detail: { item, loan, returns, units, maturityMinor } }: { detail: WorthDetail }): ReactNode {
  const { kind, currency, valueMinor, ratePercent, endsOn, old } = item;
  const whole = (sum: number): string => formatWhole(sum, currency);
  const quantity = units?.toLocaleString('en-IN', { maximumFractionDigits: 4 });
  return (
    <dl className="tiles">
      <Tile
        name={kindLooks()[kind].value}
        figure={valueText(item, valueMinor)}
        note={old ? t`${basisText(item)}, which is old` : basisText(item)}
      />
      {quantity && <Tile name={unitLabels(kind).number} figure={quantity} />}
      {returns && (
        <Tile
          name={t`Gain`}
          figure={changeText(returns.gainMinor, currency)}
          note={t`On ${whole(returns.investedMinor)} put in, net`}
        />
      )}
      {returns && returns.xirr !== null && <Tile name={t`Yearly return`} figure={rateText(returns.xirr)} note="XIRR" />}
      {maturityMinor !== undefined && endsOn && (
        <Tile
          name={t`At maturity`}
          figure={formatExact(maturityMinor, currency)}
          note={t`On ${formatDate(endsOn)}, at ${String(ratePercent)}%, before tax`}
        />
      )}
      {loan && (
        <>
          <Tile
            name={t`Last EMI`}
            figure={loan.endsOn === null ? '–' : formatMonth(loan.endsOn)}
            note={t`${whole(loan.terms.emiMinor)} a month at ${loan.terms.ratePercent}%`}
          />
          <Tile
            name={t`Interest paid`}
            figure={whole(loan.interestPaidMinor)}
            note={t`Since ${formatDate(loan.since)}`}
          />
          <Tile name={t`Interest to come`} figure={whole(loan.interestToComeMinor)} />
        </>
      )}
    </dl>
  );
}

/** What the user should know of this item, or do about it. */
function explain({ item, loan, returns, asset }: WorthDetail, today: string): string | undefined {
  const { kind, from, valueMinor } = item;
  if (valueMinor === null) return t`Its statements give no balance. Press Update, and type the balance of any one day.`;
  if (from === 'people') return t`This comes from transactions that are marked as lent, borrowed or to be reimbursed.`;
  if (from === 'payments') {
    return kind === 'bank'
      ? t`One statement shows these payments and the other does not yet. This line keeps them from being lost or counted twice, and goes when both show them.`
      : t`Your bank shows these payments, and no statement or typed value includes them yet, so they count at what you paid. A newer statement or value of the investment takes them in.`;
  }
  if (asset?.closedOn) return t`Closed on ${formatDate(asset.closedOn)}. It still counts for the days before.`;
  if (hasMatured(item, today))
    return t`It has matured, and no statement shows the money arriving. If it was paid out or renewed, edit it and give the day it closed.`;
  if (kind === 'loan' && !loan) return t`Press Update and give its rate and EMI, to see its schedule and when it ends.`;
  if (loan?.endsOn === null && valueMinor !== 0) return t`At this rate and EMI it is not repaid within 50 years.`;
  if (from === 'holding' && (returns?.xirr ?? null) === null)
    return t`A yearly return needs every purchase from the first, over 30 days or more. Import a statement that lists them.`;
  return undefined;
}
