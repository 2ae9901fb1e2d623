import { useState, type ReactNode } from 'react';
import { rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import { SALARY } from '../../core/customer.ts';
import type { HistoryRow } from '../../core/history/ledger.ts';
import { AccountField } from '../controls.tsx';
import { Page } from '../Page.tsx';

function History({ rows }: { rows: HistoryRow[] }): ReactNode {
  return (
    <div className="scroller" role="region" aria-label="Transaction history" tabIndex={0}>
      <table className="history" aria-label="Transactions">
        <thead>
          <tr>
            <th>Date</th>
            <th>Description</th>
            <th>Reference</th>
            <th className="figure">Debit</th>
            <th className="figure">Credit</th>
            <th className="figure">Balance</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.ref}>
              <td className="unbroken">{namedDate(row.date)}</td>
              <td className="description">{row.description}</td>
              <td>{row.ref}</td>
              <td className="figure strong">{row.changeMinor < 0 && rupees(-row.changeMinor)}</td>
              <td className="figure credit">{row.changeMinor > 0 && rupees(row.changeMinor)}</td>
              <td className="figure">{rupees(row.balanceMinor)}</td>
              <td>{row.status === 'Completed' ? row.status : <span className="badge warning">{row.status}</span>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Transactions(): ReactNode {
  const [{ account, page }, setView] = useState({ account: SALARY.name, page: 1 });
  const accountQuery = `?account=${encodeURIComponent(account)}`;
  const turnTo = (wanted: number) => (): void => {
    setView({ account, page: wanted });
  };

  return (
    <Page title="Transactions" read="transactions" query={`${accountQuery}&page=${String(page)}`}>
      {({ data }) => (
        <section className="card">
          <div className="toolbar">
            <AccountField
              label="Account"
              accounts={data.accounts}
              value={account}
              onChange={(chosen) => {
                setView({ account: chosen, page: 1 });
              }}
            />
            <a className="button" href={`/api/transactions.csv${accountQuery}`} download>
              Download CSV
            </a>
          </div>
          <History rows={data.rows} />
          <div className="actions">
            <button type="button" disabled={data.page === 1} onClick={turnTo(data.page - 1)}>
              Newer
            </button>
            <button type="button" disabled={data.page === data.pages} onClick={turnTo(data.page + 1)}>
              Older
            </button>
            <small>
              Page {data.page} of {data.pages}
            </small>
          </div>
        </section>
      )}
    </Page>
  );
}
