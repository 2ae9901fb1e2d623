import { useId, type ReactNode } from 'react';
import { accountChangesSchema, type Account, type ImportPart } from '../../../shared/books/books.ts';
import type { AccountKind } from '../../../shared/books/statements.ts';
import { Field } from '../../components/field.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Select } from '../../components/select.tsx';
import { formatCount, formatExact, formatSigned } from '../../wording/amounts.ts';
import { formatDate, formatDates } from '../../wording/calendar.ts';
import { Tile } from '../tile.tsx';

const NEW_ACCOUNT = 'new';
const NOUNS: Record<AccountKind, string> = {
  bank: 'account',
  card: 'card',
  'upi-app': 'UPI app',
  ppf: 'PPF account',
  deposit: 'deposit',
  loan: 'loan',
};

export interface Destination {
  /** Null for a new account, which gets `name`. */
  accountId: number | null;
  name: string;
}

interface Props {
  part: ImportPart;
  /** Those that it could be added to. */
  accounts: Account[];
  destination: Destination;
  onChange: (next: Destination) => void;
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
      <Tile name="New" figure={had === null ? `Up to ${rows}` : (rows - had).toLocaleString('en-IN')} />
      <Tile name="Already known" figure={had?.toLocaleString('en-IN') ?? 'Skipped'} />
    </>
  );
}

export function DestinationFields({ part, accounts, destination: { accountId, name }, onChange }: Props): ReactNode {
  const id = useId();
  const noun = NOUNS[part.account.kind];
  return (
    <div className="destination">
      <div className="field">
        <label htmlFor={id}>Add to</label>
        <Select
          id={id}
          options={[NEW_ACCOUNT, ...accounts.map((account) => String(account.id))]}
          nameOf={(option) => accounts.find((account) => String(account.id) === option)?.name ?? `A new ${noun}`}
          value={String(accountId ?? NEW_ACCOUNT)}
          onPick={(option) => onChange({ accountId: option === NEW_ACCOUNT ? null : Number(option), name: part.name })}
        />
      </div>
      {accountId === null && (
        <Field
          label={`Name of the ${noun}`}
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
        <Tile name="Money in" figure={formatExact(part.inMinor, currency)} />
        <Tile name="Money out" figure={formatExact(Math.abs(part.outMinor), currency)} />
      </dl>
      <p className="small part-span">
        {span && <strong>{formatDates(span.from, span.to)}</strong>}{' '}
        <span className="soft">
          {listed < part.rows && `${listed} of `}
          {formatCount(part.rows, 'transaction')}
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
      label="Sample of the transactions"
      columns={[{ title: 'Date' }, { title: 'Merchant' }, { title: 'Category' }, { title: 'Amount', numeric: true }]}
      rows={part.sample.map((row) => [
        <time className="soft">{formatDate(row.date)}</time>,
        <bdi title={row.description}>{row.merchant}</bdi>,
        <span className="soft">{row.categoryName}</span>,
        <span data-in={row.amountMinor > 0}>{formatSigned(row.amountMinor, currency)}</span>,
      ])}
    />
  );
}
