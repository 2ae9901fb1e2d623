import type { ReactNode } from 'react';
import { grams, rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import type { AccountBalance, Bill } from '../../core/history/passbook.ts';
import type { Reads } from '../contract.ts';
import { masked } from '../controls.tsx';
import { Page } from '../Page.tsx';

function AccountRow({ account, type }: { account: AccountBalance; type: string }): ReactNode {
  return (
    <tr>
      <th scope="row">{account.name}</th>
      <td>{masked(account.number)}</td>
      <td>{type}</td>
      <td className="figure strong">{rupees(account.balanceMinor)}</td>
    </tr>
  );
}

function Accounts({ accounts, borrowings, goldUnits }: Reads['dashboard']): ReactNode {
  return (
    <section className="card">
      <table>
        <caption>Accounts</caption>
        <thead>
          <tr>
            <th>Account</th>
            <th>Number</th>
            <th>Type</th>
            <th className="figure">Balance</th>
          </tr>
        </thead>
        <tbody>
          {accounts.map((account) => (
            <AccountRow key={account.name} account={account} type="Available" />
          ))}
          {borrowings.map((account) => (
            <AccountRow key={account.name} account={account} type="Outstanding" />
          ))}
        </tbody>
      </table>
      <small>You also hold {grams(goldUnits)} g of digital gold.</small>
    </section>
  );
}

function BillsDue({ bills }: { bills: Bill[] }): ReactNode {
  return (
    <section className="card">
      <table>
        <caption>Bills due</caption>
        <thead>
          <tr>
            <th>Biller</th>
            <th>Nickname</th>
            <th className="figure">Amount due</th>
            <th>Due date</th>
            <th>Mode</th>
          </tr>
        </thead>
        <tbody>
          {bills.map((bill) => (
            <tr key={bill.consumerNumber}>
              <th scope="row">{bill.biller}</th>
              <td>{bill.nickname}</td>
              <td className="figure strong">{rupees(bill.dueMinor)}</td>
              <td className="unbroken">{namedDate(bill.dueDate)}</td>
              <td>{bill.autopay ? <span className="badge">Autopay</span> : 'Manual'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {bills.length === 0 && <small>Nothing is due.</small>}
    </section>
  );
}

export function Dashboard(): ReactNode {
  return (
    <Page title="Dashboard" read="dashboard">
      {({ data }) => (
        <>
          <Accounts {...data} />
          <BillsDue bills={data.bills} />
        </>
      )}
    </Page>
  );
}
