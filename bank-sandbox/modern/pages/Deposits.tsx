import type { ReactNode } from 'react';
import { rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import { rateText } from '../../core/orders/deposits.ts';
import type { Deposit } from '../../core/history/passbook.ts';
import { Link } from '../navigation.tsx';
import { Page } from '../Page.tsx';

function DepositTable({ deposits }: { deposits: Deposit[] }): ReactNode {
  return (
    <table>
      <caption>Your deposits</caption>
      <thead>
        <tr>
          <th>Deposit</th>
          <th className="figure">Principal</th>
          <th>Rate</th>
          <th>Matures on</th>
          <th className="figure">Maturity value</th>
          <th>Status</th>
        </tr>
      </thead>
      <tbody>
        {deposits.map((deposit) => (
          <tr key={deposit.number}>
            <th scope="row">{deposit.number}</th>
            <td className="figure">{rupees(deposit.amountMinor)}</td>
            <td>{rateText(deposit)}</td>
            <td>{namedDate(deposit.maturesOn)}</td>
            <td className="figure">{rupees(deposit.maturityMinor)}</td>
            <td>{deposit.status}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Deposits(): ReactNode {
  return (
    <Page title="Deposits" read="deposits">
      {({ data: { deposits } }) => (
        <section className="card scroller">
          {deposits.length > 0 ? <DepositTable deposits={deposits} /> : <p>You have no fixed deposits yet.</p>}
          <div className="actions">
            <Link to="/deposits/new" className="button">
              Open a fixed deposit
            </Link>
          </div>
        </section>
      )}
    </Page>
  );
}
