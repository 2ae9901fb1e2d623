import { Flower } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { BANK_NAME, CUSTOMER_NAME, PRACTICE_NOTICE } from '../core/identity.ts';
import { useVisit } from '../single-page/browser/navigation.ts';
import { api } from './api.ts';
import { PAGE_PATHS, type PagePath } from './contract.ts';
import { Link } from './navigation.tsx';
import { AddPayee } from './pages/AddPayee.tsx';
import { ChequeBook } from './pages/ChequeBook.tsx';
import { Dashboard } from './pages/Dashboard.tsx';
import { Deposits } from './pages/Deposits.tsx';
import { Gold } from './pages/Gold.tsx';
import { NewDeposit } from './pages/NewDeposit.tsx';
import { PayBill } from './pages/PayBill.tsx';
import { Profile } from './pages/Profile.tsx';
import { Services } from './pages/Services.tsx';
import { SignIn } from './pages/SignIn.tsx';
import { Statements } from './pages/Statements.tsx';
import { Transactions } from './pages/Transactions.tsx';
import { Transfer } from './pages/Transfer.tsx';
import { Upi } from './pages/Upi.tsx';

const PAGES: Record<PagePath, ComponentType> = {
  '/dashboard': Dashboard,
  '/pay-bill': PayBill,
  '/gold': Gold,
  '/transfer': Transfer,
  '/transfer/add-payee': AddPayee,
  '/upi': Upi,
  '/transactions': Transactions,
  '/deposits': Deposits,
  '/deposits/new': NewDeposit,
  '/services': Services,
  '/services/statements': Statements,
  '/services/cheque-book': ChequeBook,
  '/profile': Profile,
};

const MENU: [PagePath, string][] = [
  ['/dashboard', 'Dashboard'],
  ['/pay-bill', 'Pay bills'],
  ['/transfer', 'Transfer'],
  ['/upi', 'UPI'],
  ['/gold', 'Gold'],
  ['/transactions', 'Transactions'],
  ['/deposits', 'Deposits'],
  ['/services', 'Services'],
  ['/profile', 'Profile'],
];

export function App(): ReactNode {
  const { path, visit } = useVisit();
  const current = PAGE_PATHS.find((known) => known === path);
  const Content = current ? PAGES[current] : SignIn;
  return (
    <>
      <header>
        <p className="practice-strip">{PRACTICE_NOTICE}</p>
        <div className="masthead">
          <span className="brand">
            <Flower aria-hidden size={24} />
            {BANK_NAME}
          </span>
          {current && (
            <>
              <span className="customer">{CUSTOMER_NAME}</span>
              <button type="button" onClick={api.signOut}>
                Sign out
              </button>
            </>
          )}
        </div>
        {current && (
          <nav aria-label="Main">
            {MENU.map(([to, label]) => (
              <Link key={to} to={to} aria-current={current.startsWith(to) ? 'page' : undefined}>
                {label}
              </Link>
            ))}
          </nav>
        )}
      </header>
      <Content key={visit} />
    </>
  );
}
