import { useId, useState, type ReactNode } from 'react';
import { lastDayOf, monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { minor } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { WORTH_LIMITS } from '../../../shared/books/worth-fields.ts';
import {
  WORTH_KINDS,
  worthKindName,
  worthKindSchema,
  type Asset,
  type DepositTerms,
  type LoanTerms,
  type WorthKind,
  type WorthScreen,
} from '../../../shared/books/worth.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Select } from '../../components/forms/select.tsx';
import { useAction } from '../../state/use-action.ts';
import { dateText } from '../../wording/calendar.ts';
import { kindLooks } from './kinds.ts';
import { OwnerField } from './owner-field.tsx';
import { amountText, useTypedForm, type FieldReader } from './use-typed-form.ts';
import { readValue, ValueFields, valueTexts } from './value-fields.tsx';
import { symbolOf } from './wording.ts';

/** What a new item's form starts with. */
export interface AssetDefaults {
  kind: WorthKind;
  name?: string;
  owner?: string;
  terms?: Partial<LoanTerms>;
}

interface Props {
  mode: Mode;
  worth: Pick<WorthScreen, 'currency' | 'everyOwner' | 'payees'>;
  /** One that is in the books, or a new one. */
  start: (Asset & { id: number }) | AssetDefaults;
  onSaved?: () => void;
  onClose: () => void;
}

const isDeposit = (kind: WorthKind): boolean => kind === 'fd' || kind === 'rd';

/** Whether money is paid into it, so that it has a cost and a return. */
export function isBought(kind: WorthKind): boolean {
  return ['retirement', 'investments', 'property'].includes(WORTH_KINDS[kind].group) && kind !== 'lent';
}

function readDeposit(
  read: FieldReader<'amount' | 'rate' | 'opened' | 'matures' | 'months'>,
): Omit<DepositTerms, 'paysOut'> {
  const openedOn = read.date('opened');
  const terms = {
    openedOn,
    amountMinor: read.amount('amount', 'above-zero'),
    ratePercent: read.number('rate', { from: 0, to: WORTH_LIMITS.depositPercent, places: 4 }),
  };
  if (!read.has('months')) return { ...terms, maturesOn: read.date('matures', 'any') };
  if (read.has('matures')) read.refuse('months', t`Give the date or the months, not both.`);
  const month = monthAfter(openedOn, read.number('months', { from: 1, to: WORTH_LIMITS.depositMonths, places: 0 }));
  const sameDay = month + openedOn.slice(7);
  return { ...terms, maturesOn: sameDay < lastDayOf(month) ? sameDay : lastDayOf(month) };
}

export function AssetDialog({ mode, worth, start, onSaved, onClose }: Props): ReactNode {
  const saved = 'id' in start ? start : undefined;
  const { deposit, currency = worth.currency } = saved ?? {};
  const [kind, setKind] = useState(start.kind);
  const [isNew, setIsNew] = useState(saved?.isNew ?? false);
  const [paysOut, setPaysOut] = useState(deposit?.paysOut ?? false);
  const [payees, setPayees] = useState(saved?.payees ?? []);
  const form = useTypedForm({
    ...valueTexts({ terms: 'terms' in start ? start.terms : undefined }),
    ...(deposit && { amount: amountText(deposit.amountMinor), rate: String(deposit.ratePercent) }),
    name: start.name ?? '',
    owner: start.owner ?? '',
    opened: dateText(deposit?.openedOn),
    matures: dateText(deposit?.maturesOn),
    closed: dateText(saved?.closedOn),
    cost: '',
    boughtOn: '',
  });
  const action = useAction();
  const kindId = useId();
  const symbol = symbolOf(currency);
  const asksCost = !saved && isBought(kind) && WORTH_KINDS[kind].group !== 'retirement';
  const offered = [...new Set([...(saved?.payees ?? []), ...worth.payees])];

  async function save(): Promise<void> {
    const asset = form.read((read): Asset => {
      const bought = asksCost && (read.has('cost') || read.has('boughtOn'));
      return {
        kind,
        currency,
        name: read.text('name', t`Give it a name.`),
        owner: form.texts.owner,
        counted: saved?.counted ?? true,
        isNew: kind === 'loan' && isNew,
        payees: isBought(kind) ? payees : [],
        deposit: isDeposit(kind) ? { ...readDeposit(read), paysOut: kind === 'fd' && paysOut } : undefined,
        values: saved?.values ?? (isDeposit(kind) ? [] : [readValue(read, kind)]),
        flows: bought
          ? [{ date: read.date('boughtOn'), amountMinor: minor(0 - read.amount('cost', 'above-zero')) }]
          : (saved?.flows ?? []),
        closedOn: read.has('closed') ? read.date('closed') : undefined,
      };
    });
    if (!asset || !(await action.run('worth:save', { mode, id: saved?.id, asset })).ok) return;
    onClose();
    onSaved?.();
  }

  return (
    <FormDialog
      wide
      title={saved ? t`Edit ${saved.name}` : t`Add an asset or a debt`}
      description={
        mode === 'practice'
          ? t`This goes into your practice books, apart from your real money.`
          : t`Amounts may be typed as 12,50,000 or 12.5 lakh. Dates are read day first.`
      }
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <div className="worth-fields" data-three={!saved}>
        {!saved && (
          <div className="field">
            <label htmlFor={kindId}>{t`Kind`}</label>
            <Select
              id={kindId}
              options={worthKindSchema.options}
              nameOf={(option) => worthKindName(worthKindSchema.parse(option))}
              value={kind}
              onPick={(option) => setKind(worthKindSchema.parse(option))}
            />
          </div>
        )}
        <Field label={t`Name`} placeholder={kindLooks()[kind].example} maxLength={80} {...form.field('name')} />
        <OwnerField owners={worth.everyOwner} {...form.field('owner')} />
      </div>
      {!saved && !isDeposit(kind) && <ValueFields form={form} kind={kind} currency={currency} />}
      {isDeposit(kind) && (
        <>
          <div className="worth-fields">
            <Field
              label={kind === 'fd' ? t`Amount deposited` : t`Paid each month`}
              before={symbol}
              {...form.field('amount')}
            />
            <Field label={t`Interest rate`} after={t`% a year`} {...form.field('rate')} />
          </div>
          <div className="worth-fields" data-three>
            <Field label={t`Opened on`} {...form.field('opened')} />
            <Field label={t`Matures on`} {...form.field('matures')} />
            <Field label={t`Or its term in months`} {...form.field('months')} />
          </div>
        </>
      )}
      {kind === 'fd' && (
        <Tick on={paysOut} onTick={setPaysOut}>{t`Its interest is paid out, and not added to it`}</Tick>
      )}
      {kind === 'loan' && (
        <Tick on={isNew} onTick={setIsNew}>
          {saved
            ? t`Its first balance is the amount and the day that I borrowed it`
            : t`This is the amount and the day that I borrowed it`}
        </Tick>
      )}
      {asksCost && (
        <div className="worth-fields">
          <Field label={t`What it cost`} placeholder={t`Optional`} before={symbol} {...form.field('cost')} />
          <Field label={t`Bought on`} placeholder={t`Optional`} {...form.field('boughtOn')} />
        </div>
      )}
      {isBought(kind) && offered.length > 0 && (
        <details className="worth-payees" open={(saved?.payees.length ?? 0) > 0}>
          <summary>{t`Payments from your accounts that go into it`}</summary>
          <div className="scrolls">
            {offered.map((payee) => (
              <Tick
                key={payee}
                on={payees.includes(payee)}
                onTick={(on) => setPayees(on ? [...payees, payee] : payees.filter((other) => other !== payee))}
              >
                <bdi>{payee}</bdi>
              </Tick>
            ))}
          </div>
        </details>
      )}
      {saved && (
        <Field
          label={t`Sold, repaid or closed on`}
          hint={t`It stays in your history up to that day. Leave this empty while you have it.`}
          {...form.field('closed')}
        />
      )}
    </FormDialog>
  );
}

function Tick({
  on,
  onTick,
  children,
}: {
  on: boolean;
  onTick: (on: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={on} onChange={() => onTick(!on)} />
      <span>{children}</span>
    </label>
  );
}
