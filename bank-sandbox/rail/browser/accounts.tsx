// The pages that only show things. The history beyond its last ten rows is on the second origin.
import { useState, type ReactNode } from 'react';
import { groupedRupees, rupees } from '../../core/amounts.ts';
import { numericDate } from '../../core/calendar.ts';
import { LOAN } from '../../core/customer.ts';
import type { AccountBalance } from '../../core/history/passbook.ts';
import { queryValue } from '../../single-page/browser/navigation.ts';
import { AccountSelect, Action, goTo, Listing, Load, masked, openStatements, Panel } from './controls.tsx';
import { Stack, Typography } from './mui.ts';

function Balance({
  account,
  caption,
  children,
}: {
  account: AccountBalance;
  caption: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Panel narrow>
      <div>
        <Typography variant="h6" component="h2">
          {account.name}
        </Typography>
        <Typography color="textSecondary">{masked(account.number)}</Typography>
      </div>
      <div>
        <Typography variant="caption" color="textSecondary">
          {caption}
        </Typography>
        <Typography sx={{ fontSize: 24, fontWeight: 700 }}>{rupees(account.balanceMinor)}</Typography>
      </div>
      {children}
    </Panel>
  );
}

export function Dashboard(): ReactNode {
  return (
    <Load read="overview">
      {({ data: { accounts, borrowings } }) => (
        <>
          <Stack direction="row" spacing={2}>
            {accounts.map((account, index) => (
              <Balance key={account.name} account={account} caption="Available Balance">
                <Action onClick={() => goTo('Bank Accounts', `?account=${index}`)}>View Details</Action>
              </Balance>
            ))}
          </Stack>
          <Stack direction="row" spacing={2}>
            {borrowings.map((account) => (
              <Balance key={account.name} account={account} caption="Outstanding Amount" />
            ))}
          </Stack>
          <div className="advert">
            <b>Grow ₹1,00,000 to ₹1,41,478 in 5 years</b> Open a fixed deposit in three clicks.
          </div>
        </>
      )}
    </Load>
  );
}

function RecentTransactions({ accounts }: { accounts: AccountBalance[] }): ReactNode {
  const [account, setAccount] = useState(accounts[Number(queryValue('account'))]?.name ?? '');
  return (
    <>
      <Panel narrow>
        <AccountSelect label="Account" accounts={accounts} value={account} onChange={setAccount} />
      </Panel>
      <Panel title="Last 10 Transactions">
        <Load read="recent" query={`?account=${account}`}>
          {({ data }) => (
            <Listing
              headings={['Date', 'Transaction Remarks', 'Reference No.', 'Amount (₹)', 'Balance (₹)', 'Status']}
              rows={data.rows.map(({ date, description, ref, changeMinor, balanceMinor, status }) => [
                numericDate(date),
                description,
                ref,
                `${groupedRupees(Math.abs(changeMinor))} ${changeMinor < 0 ? 'Dr' : 'Cr'}`,
                groupedRupees(balanceMinor),
                status,
              ])}
            />
          )}
        </Load>
        <Action onClick={() => openStatements(accounts.findIndex(({ name }) => name === account))}>
          Detailed Statement
        </Action>
      </Panel>
    </>
  );
}

export function BankAccounts(): ReactNode {
  return <Load read="overview">{({ data }) => <RecentTransactions accounts={data.accounts} />}</Load>;
}

export function MyLoans(): ReactNode {
  return (
    <Load read="overview">
      {({ data }) =>
        data.borrowings
          .filter(({ name }) => name === LOAN.biller)
          .map((loan) => <Balance key={loan.name} account={loan} caption="Outstanding Amount" />)
      }
    </Load>
  );
}
