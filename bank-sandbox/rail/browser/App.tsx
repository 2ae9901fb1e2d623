import { Flower } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { BANK_NAME, CUSTOMER_NAME } from '../../core/identity.ts';
import { queryValue, useVisit } from '../../single-page/browser/navigation.ts';
import { useSignIn } from '../../single-page/browser/portal.ts';
import { HOME } from '../paths.ts';
import { BankAccounts, Dashboard, MyLoans } from './accounts.tsx';
import { api, Field, Panel, pathOf, Problem } from './controls.tsx';
import { Alert, Button, Stack, Typography } from './mui.ts';
import { CreditCards, FundsTransfer, ManagePayees, MyProfile, PayBills } from './orders.tsx';
import { GROUPS, Rail } from './Rail.tsx';

/** The menu's other items are services that the practice bank does not have. */
const PAGES: Partial<Record<string, ComponentType>> = {
  Dashboard,
  'Bank Accounts': BankAccounts,
  'Funds Transfer': FundsTransfer,
  'Pay Bills': PayBills,
  'Manage Payees': ManagePayees,
  'Credit Cards': CreditCards,
  'My Loans': MyLoans,
  'My Profile': MyProfile,
};

function Unavailable(): ReactNode {
  return <Panel>You have nothing here yet. To know more, please visit your nearest branch.</Panel>;
}

function SignIn(): ReactNode {
  const { bind, error, onSubmit } = useSignIn(api, HOME);
  return (
    <main className="sign-in">
      <div className="advert">
        <b>One login for all your banking</b> To practise, use demo and demo123.
      </div>
      <form onSubmit={onSubmit}>
        <Panel title="Login to Internet Banking">
          {queryValue('session') === 'expired' && (
            <Alert severity="warning">
              Your session has ended because the page was refreshed or left. Please sign in again.
            </Alert>
          )}
          <Field label="Username" {...bind('username')} />
          <Field label="Password" type="password" {...bind('password')} />
          <Problem message={error} />
          <Button type="submit" variant="contained" size="large">
            Sign in
          </Button>
        </Panel>
      </form>
    </main>
  );
}

export function App(): ReactNode {
  const { path, visit } = useVisit();
  const page = GROUPS.flatMap(([, , items]) => items).find((item) => pathOf(item) === path);
  const Content = PAGES[page ?? ''] ?? Unavailable;
  return (
    <>
      <header>
        <b>
          <Flower aria-hidden /> {BANK_NAME}
        </b>
        {page && <span>{CUSTOMER_NAME}</span>}
        {page && (
          <Button color="inherit" variant="outlined" size="small" onClick={api.signOut}>
            Logout
          </Button>
        )}
      </header>
      {page ? (
        <div className="columns">
          <Rail />
          <Stack component="main" spacing={2} useFlexGap sx={{ p: 3, alignSelf: 'start' }}>
            <Typography variant="h5" component="h1">
              {page}
            </Typography>
            <Content key={visit} />
          </Stack>
        </div>
      ) : (
        <SignIn />
      )}
    </>
  );
}
