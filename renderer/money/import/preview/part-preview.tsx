import { useId, type ReactNode } from 'react';
import { nameText } from '../../../../shared/books/made-names.ts';
import { accountChangesSchema, type Account, type ImportPart } from '../../../../shared/books/books.ts';
import { categoryInfoText } from '../../../../shared/books/category-words.ts';
import type { AccountKind } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import { Field } from '../../../components/forms/field.tsx';
import { FigureTable } from '../../../components/charts/figure-table.tsx';
import { Select } from '../../../components/forms/select.tsx';
import { formatCount, formatExact, formatSigned } from '../../../wording/amounts.ts';
import { formatDate, formatDates } from '../../../wording/calendar.ts';
import { Tile } from '../../tile.tsx';

const NEW_ACCOUNT = 'new';
/** What a new account of each kind is called, and the label of its name. */
function newAccountLabels(): Record<AccountKind, [option: string, field: string]> {
  return {
    bank: [t`A new account`, t`Name of the account`],
    card: [t`A new card`, t`Name of the card`],
    'upi-app': [t`A new UPI app`, t`Name of the UPI app`],
    ppf: [t`A new PPF account`, t`Name of the PPF account`],
    deposit: [t`A new deposit`, t`Name of the deposit`],
    loan: [t`A new loan`, t`Name of the loan`],
  };
}

export interface ImportDestination {
  /** Null for a new account, which gets `name`. */
  accountId: number | null;
  name: string;
}

interface Props {
  part: ImportPart;
  /** Those that it could be added to. */
  accounts: Account[];
  destination: ImportDestination;
  onChange: (next: ImportDestination) => void;
}

/** Rows were compared only with the account that the file seems to belong to, and a UPI app's with the banks' too. */
function RowCounts({
  part: { rows, known, matches, account },
  accountId,
}: {
  part: ImportPart;
  accountId: number | null;
}): ReactNode {
  const isAllNew = accountId === null && account.kind !== 'upi-app';
  const had = isAllNew ? 0 : accountId === (matches?.accountId ?? null) ? known : null;
  return (
    <>
      <Tile name={t`New`} figure={had === null ? t`Up to ${rows}` : (rows - had).toLocaleString('en-IN')} />
      <Tile name={t`Already known`} figure={had?.toLocaleString('en-IN') ?? t`Skipped`} />
    </>
  );
}

export function DestinationFields({ part, accounts, destination: { accountId, name }, onChange }: Props): ReactNode {
  const id = useId();
  const [newOption, nameLabel] = newAccountLabels()[part.account.kind];
  return (
    <div className="destination">
      <div className="field">
        <label htmlFor={id}>{t`Add to`}</label>
        <Select
          id={id}
          options={[NEW_ACCOUNT, ...accounts.map((account) => String(account.id))]}
          nameOf={(option) => accounts.find((account) => String(account.id) === option)?.name ?? newOption}
          value={String(accountId ?? NEW_ACCOUNT)}
          onPick={(option) => onChange({ accountId: option === NEW_ACCOUNT ? null : Number(option), name: part.name })}
        />
      </div>
      {accountId === null && (
        <Field
          label={nameLabel}
          value={name}
          maxLength={accountChangesSchema.shape.name.maxLength ?? undefined}
          problem={accountChangesSchema.shape.name.safeParse(name).error?.issues[0]?.message}
          onText={(text) => onChange({ accountId, name: text })}
        />
      )}
    </div>
  );
}

/** `listed` is how many of its rows are shown beneath. */
export function PartTotals({
  part,
  accountId,
  listed = part.rows,
}: {
  part: ImportPart;
  accountId: number | null;
  listed?: number;
}): ReactNode {
  const {
    span,
    account: { currency },
  } = part;
  return (
    <>
      <dl className="tiles sunken">
        <RowCounts part={part} accountId={accountId} />
        <Tile name={t`Money in`} figure={formatExact(part.inMinor, currency)} />
        <Tile name={t`Money out`} figure={formatExact(Math.abs(part.outMinor), currency)} />
      </dl>
      <p className="small part-span">
        {span && <strong>{formatDates(span.from, span.to)}</strong>}{' '}
        <span className="soft">
          {listed < part.rows
            ? t`${listed} of ${formatCount(part.rows, 'transaction')}`
            : formatCount(part.rows, 'transaction')}
        </span>
      </p>
    </>
  );
}

export function SampleRows({ part }: { part: ImportPart }): ReactNode {
  const { currency } = part.account;
  if (part.sample.length === 0) return null;
  return (
    <FigureTable
      label={t`Sample of the transactions`}
      columns={[
        { title: t`Date` },
        { title: t`Merchant` },
        { title: t`Category` },
        { title: t`Amount`, numeric: true },
      ]}
      rows={part.sample.map((row) => [
        <time className="soft">{formatDate(row.date)}</time>,
        <bdi title={row.description}>{nameText(row.merchant)}</bdi>,
        <span className="soft">{categoryInfoText({ id: row.category, name: row.categoryName })}</span>,
        <span data-in={row.amountMinor > 0}>{formatSigned(row.amountMinor, currency)}</span>,
      ])}
    />
  );
}
