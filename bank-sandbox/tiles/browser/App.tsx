import { Flower } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { BANK_NAME, CUSTOMER_NAME } from '../../core/identity.ts';
import { navigate, useVisit } from '../../single-page/browser/navigation.ts';
import { preventing, useSignIn } from '../../single-page/browser/portal.ts';
import { BASE, HOME } from '../paths.ts';
import { Home, Statement, Transactions } from './accounts.tsx';
import { Alert, api, Dialog, Field, Link } from './controls.tsx';
import { AddPayee, Payees, Profile } from './details.tsx';
import { Bills, Cards, PayBill, SendMoney } from './payments.tsx';

function Unavailable(): ReactNode {
  return <p className="card card-body">This service is not available online yet. Please visit your branch.</p>;
}

/** By the last part of the address. A page with no component is a service that the practice bank does not have. */
const PAGES: Record<string, [title: string, content?: ComponentType]> = {
  home: [`Welcome, ${CUSTOMER_NAME}`, Home],
  transactions: ['Transactions', Transactions],
  statement: ['Get Statement', Statement],
  'send-money': ['Send Money', SendMoney],
  'add-payee': ['Add Payee', AddPayee],
  payees: ['Manage Payees', Payees],
  cards: ['Credit Cards', Cards],
  bills: ['Pay Bills', Bills],
  'make-payment': ['Make a Payment', PayBill],
  profile: ['My Profile', Profile],
  'debit-cards': ['Debit Cards'],
  recharge: ['Recharge'],
  fd: ['Fixed Deposits'],
  rd: ['Recurring Deposits'],
  funds: ['Mutual Funds'],
  offers: ['Offers'],
  security: ['Security Settings'],
};

const MENU = {
  Accounts: ['transactions', 'statement'],
  'Money Transfer': ['send-money', 'add-payee', 'payees'],
  Cards: ['cards', 'debit-cards'],
  'Bills & Recharge': ['bills', 'recharge'],
  Invest: ['fd', 'rd', 'funds'],
  [CUSTOMER_NAME]: ['profile', 'security'],
};

const OFFERS = [
  ['You have a pre-approved loan', 'Get up to ₹15,00,000 at 10.5% a year, with no paperwork.', 'Avail Now'],
  ['Add a nominee', 'Protect your family’s future. It takes only two minutes.', 'Add Now'],
] as const;

function Offers(): ReactNode {
  const [index, setIndex] = useState(0);
  const [open, setOpen] = useState(true);
  const [title, text, accept] = OFFERS[index] ?? OFFERS[0];
  const showNext = (): void => {
    if (index + 1 === OFFERS.length) return;
    setIndex(index + 1);
    setOpen(true);
  };
  const take = (): void => {
    setOpen(false);
    navigate(`${BASE}/offers`);
  };
  return (
    <Dialog title={title} open={open} onHidden={showNext}>
      <p className="advert">{text}</p>
      <div className="d-flex justify-content-end gap-2">
        <button className="btn btn-outline-primary" onClick={() => setOpen(false)}>
          Do It Later
        </button>
        <button className="btn btn-primary" onClick={take}>
          {accept}
        </button>
      </div>
    </Dialog>
  );
}

function Logout(): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className="btn btn-sm btn-outline-light" onClick={() => setAsking(true)}>
        Logout
      </button>
      <Dialog title="Logout" open={asking}>
        <p>Are you sure you want to log out?</p>
        <button className="btn btn-outline-primary me-2" onClick={() => setAsking(false)}>
          Stay
        </button>
        <button className="btn btn-primary" onClick={api.signOut}>
          Yes, Logout
        </button>
      </Dialog>
    </>
  );
}

function Menu(): ReactNode {
  return (
    <nav className="navbar-nav flex-grow-1 align-items-center">
      <Link to="home" className="nav-link">
        Home
      </Link>
      {Object.entries(MENU).map(([heading, pages]) => (
        <div key={heading} className={`nav-item dropdown ${heading === CUSTOMER_NAME ? 'ms-auto' : ''}`}>
          <a
            href="#"
            role="button"
            className="nav-link dropdown-toggle"
            data-bs-toggle="dropdown"
            aria-expanded="false"
            onClick={preventing()}
          >
            {heading}
          </a>
          <div className="dropdown-menu">
            {pages.map((page) => (
              <Link key={page} to={page} className="dropdown-item">
                {PAGES[page]?.[0]}
              </Link>
            ))}
          </div>
        </div>
      ))}
    </nav>
  );
}

function SignIn({ onSignedIn }: { onSignedIn: () => void }): ReactNode {
  const { bind, error, onSubmit } = useSignIn(api, HOME, onSignedIn);
  return (
    <div className="row g-4 py-5">
      <div className="col-7 advert d-flex flex-column justify-content-center">
        <p className="display-6">Banking that keeps up with you</p>
        <p>To practise, use demo and demo123.</p>
      </div>
      <form className="col-5" onSubmit={onSubmit}>
        <div className="card card-body p-4">
          <h1 className="h4 mb-3">Welcome to NetBanking</h1>
          <Field label="Username" {...bind('username')} />
          <Field label="Password" type="password" {...bind('password')} />
          <Alert message={error} />
          <button className="btn btn-primary">Sign in</button>
        </div>
      </form>
    </div>
  );
}

export function App(): ReactNode {
  const { path, visit } = useVisit();
  const [justSignedIn, setJustSignedIn] = useState(false);
  const signedIn = path !== '/';
  const [title, Content = Unavailable] = PAGES[path.slice(BASE.length + 1)] ?? ['Page Not Found'];
  return (
    <>
      <header className="navbar navbar-expand">
        <div className="container gap-2">
          <span className="navbar-brand fw-bold">
            <Flower aria-hidden /> {BANK_NAME}
          </span>
          {signedIn && <Menu />}
          {signedIn && <Logout />}
        </div>
      </header>
      <main className="container py-4">
        {signedIn && <h1 className="h3 mb-3">{title}</h1>}
        {signedIn ? <Content key={visit} /> : <SignIn onSignedIn={() => setJustSignedIn(true)} />}
      </main>
      {justSignedIn && <Offers />}
    </>
  );
}
