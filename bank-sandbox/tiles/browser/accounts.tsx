// The home page's tiles, an account's transactions, and statements.
import { Receipt, Send, UserPlus, FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addDays, addMonths, namedDate } from '../../core/calendar.ts';
import type { HistoryRow } from '../../core/history/ledger.ts';
import type { AccountBalance } from '../../core/history/passbook.ts';
import type { StatementRequest } from '../../core/history/statement-queue.ts';
import type { Period } from '../../core/history/statements.ts';
import { messageOf } from '../../single-page/browser/client.ts';
import { queryValue } from '../../single-page/browser/navigation.ts';
import { preventing, useFields } from '../../single-page/browser/portal.ts';
import type { PortalReads } from '../../single-page/contract.ts';
import { AccountPicker, Alert, api, Check, Field, Link, Load, masked, Money, Picker, Table } from './controls.tsx';

const RECENT = 'Recent Transactions';
const CUSTOM = 'Custom Date Range';
const QUICK_LINKS = [
  ['send-money', 'Send Money', Send],
  ['add-payee', 'Add Payee', UserPlus],
  ['bills', 'Pay Bills', Receipt],
  ['statement', 'Get Statement', FileText],
] as const;

export function Home(): ReactNode {
  const [revealed, setRevealed] = useState(false);
  const tile = ({ name, number, balanceMinor }: AccountBalance, caption: string, link?: ReactNode): ReactNode => (
    <div key={name} className="col-6 col-lg-3">
      <div className="card card-body tile h-100">
        <h3 className="h6 mb-0">{name}</h3>
        <p className="text-secondary">{masked(number)}</p>
        <small className="text-secondary">{caption}</small>
        <div className="fs-4 mb-2">{revealed ? <Money minor={balanceMinor} /> : '₹ XXXXXX'}</div>
        {link}
      </div>
    </div>
  );
  const link = (to: string, words: string): ReactNode => (
    <Link to={to} className="stretched-link">
      {words}
    </Link>
  );
  return (
    <Load read="overview">
      {({
        data: {
          accounts,
          borrowings: [card, loan],
        },
      }) => (
        <>
          <div className="d-flex justify-content-between">
            <h2 className="h5">Your Accounts</h2>
            <Check
              look="form-switch"
              role="switch"
              label="Show Balance"
              checked={revealed}
              onChange={() => setRevealed(!revealed)}
            />
          </div>
          <div className="row g-3 mb-4">
            {accounts.map((account) =>
              tile(
                account,
                'Available Balance',
                link(`transactions?account=${account.number.slice(-4)}`, 'View Transactions'),
              ),
            )}
            {card && tile(card, 'Total Outstanding', link('cards', 'View Card'))}
            {loan && tile(loan, 'Outstanding Principal')}
          </div>
          <h2 className="h5">Quick Links</h2>
          <div className="d-flex gap-3 mb-4">
            {QUICK_LINKS.map(([to, words, Icon]) => (
              <Link
                key={to}
                to={to}
                className="card card-body align-items-center gap-2 text-primary text-decoration-none"
              >
                <Icon aria-hidden /> {words}
              </Link>
            ))}
          </div>
          <div className="advert">
            <b className="fs-5">A personal loan of up to ₹15,00,000 is waiting for you</b>
            <div>EMIs from ₹2,149 a lakh. Money in your account in 10 seconds.</div>
          </div>
        </>
      )}
    </Load>
  );
}

function namedPeriods({ from: earliest, to }: Period): Record<string, Period> {
  const first = `${to.slice(0, 8)}01`;
  const last = (months: number): Period => ({ from: [addMonths(to, -months), earliest].sort()[1] ?? earliest, to });
  return {
    'Current Month': { from: first, to },
    'Last Month': { from: addMonths(first, -1), to: addDays(first, -1) },
    'Last 3 Months': last(3),
    'Last 6 Months': last(6),
    'Last 12 Months': last(12),
  };
}

/** The controls that choose an account and a period, and what they have chosen. `extra` periods have no dates. */
function useChoice(
  { accounts, available }: PortalReads['periods'],
  extra: string[],
): [ReactNode, { account: string; name: string } & Period] {
  const periods = namedPeriods(available);
  const options = [...extra, ...Object.keys(periods), CUSTOM];
  const opened = accounts.find(({ number }) => number.endsWith(queryValue('account')))?.name ?? '';
  const [{ account, name, ...custom }, bind] = useFields({ account: opened, name: options[0] ?? '', from: '', to: '' });
  const limits = { type: 'date', min: available.from, max: available.to };
  const controls = (
    <>
      <AccountPicker label="Account" accounts={accounts} {...bind('account')} />
      <Picker label="Period" options={options} {...bind('name')} />
      {name === CUSTOM && <Field label="From Date" {...limits} {...bind('from')} />}
      {name === CUSTOM && <Field label="To Date" {...limits} {...bind('to')} />}
    </>
  );
  return [controls, { account, name, ...(periods[name] ?? custom) }];
}

function TransactionTable({ rows }: { rows: HistoryRow[] }): ReactNode {
  return (
    <Table
      headings={['Date', 'Description', 'Reference No.', 'Withdrawal', 'Deposit', 'Closing Balance']}
      rows={rows.map(({ date, description, status, ref, changeMinor, balanceMinor }) => [
        namedDate(date),
        <>
          {description} {status !== 'Completed' && <span className="badge text-bg-warning">{status}</span>}
        </>,
        ref,
        changeMinor < 0 && <Money minor={-changeMinor} />,
        changeMinor > 0 && <Money minor={changeMinor} />,
        <Money minor={balanceMinor} />,
      ])}
    />
  );
}

function PagedHistory(asked: { account: string } & Period): ReactNode {
  const [wanted, setWanted] = useState(1);
  const turn = (words: string, to: number, pages: number): ReactNode => (
    <li className="page-item">
      <button
        className={`page-link ${to < 1 || to > pages ? 'disabled' : ''}`}
        disabled={to < 1 || to > pages}
        onClick={() => setWanted(to)}
      >
        {words}
      </button>
    </li>
  );
  return (
    <Load read="history" query={{ ...asked, page: String(wanted) }}>
      {({ data: { rows, page, pages } }) => (
        <>
          <TransactionTable rows={rows} />
          <ul className="pagination justify-content-center mb-0">
            {turn('Previous', page - 1, pages)}
            <li className="page-item">
              <span className="page-link text-body">
                Page {page} of {pages}
              </span>
            </li>
            {turn('Next', page + 1, pages)}
          </ul>
        </>
      )}
    </Load>
  );
}

function History(data: PortalReads['periods']): ReactNode {
  const [controls, { account, name, from, to }] = useChoice(data, [RECENT]);
  return (
    <div className="card card-body">
      <div className="filters">{controls}</div>
      {name === RECENT ? (
        <Load read="recent" query={{ account }}>
          {({ data: { rows } }) => <TransactionTable rows={rows} />}
        </Load>
      ) : (
        from && to && <PagedHistory key={account + from + to} account={account} from={from} to={to} />
      )}
    </div>
  );
}

export function Transactions(): ReactNode {
  return <Load read="periods">{({ data }) => <History {...data} />}</Load>;
}

async function saveStatement(id: string): Promise<void> {
  const response = await fetch(`${api.base}/statement-file?id=${id}`);
  if (!response.ok) throw new Error('We could not fetch your statement. Please try again.');
  const href = URL.createObjectURL(await response.blob());
  const download = /"(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
  Object.assign(document.createElement('a'), { href, download }).click();
}

function StatementRequests(data: PortalReads['periods']): ReactNode {
  const [controls, { account, from, to }] = useChoice(data, []);
  const [format, setFormat] = useState('CSV');
  const [made, setMade] = useState(0);
  const [error, setError] = useState<string>();
  const attempt = (work: Promise<unknown>): void => {
    setError(undefined);
    work.catch((failure: unknown) => setError(messageOf(failure)));
  };
  const request = (): void =>
    attempt(
      api
        .post('statement-requests', { account, from, to, format: format.toLowerCase() })
        .then(() => setMade((count) => count + 1)),
    );
  const row = (each: StatementRequest, checkStatus: () => void): ReactNode[] => [
    each.id,
    each.account,
    `${namedDate(each.from)} to ${namedDate(each.to)}`,
    each.format.toUpperCase(),
    each.ready ? 'Ready' : 'In Progress',
    <button
      className="btn btn-sm btn-outline-primary"
      onClick={each.ready ? () => attempt(saveStatement(each.id)) : checkStatus}
    >
      {each.ready ? 'Download' : 'Check Status'}
    </button>,
  ];
  return (
    <>
      <form className="card card-body mb-3" onSubmit={preventing(request)}>
        <div className="filters">
          {controls}
          <Picker label="Format" options={['CSV', 'TXT']} value={format} onChange={setFormat} />
        </div>
        <Alert message={error} />
        {made > 0 && !error && (
          <p className="alert alert-info">We are preparing your statement. Check its status below.</p>
        )}
        <button className="btn btn-primary align-self-start">Request Statement</button>
      </form>
      <div className="card card-body">
        <h2 className="h5">Recent Requests</h2>
        <Load key={made} read="statement-requests">
          {({ data: { requests } }, reload) => (
            <Table
              headings={['Request ID', 'Account', 'Period', 'Format', 'Status', '']}
              rows={requests.map((each) => row(each, reload))}
            />
          )}
        </Load>
      </div>
    </>
  );
}

export function Statement(): ReactNode {
  return <Load read="periods">{({ data }) => <StatementRequests {...data} />}</Load>;
}
