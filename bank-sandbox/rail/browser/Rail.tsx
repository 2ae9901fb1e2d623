import {
  ArrowLeftRight,
  CreditCard,
  HandCoins,
  Headset,
  Landmark,
  LayoutDashboard,
  PiggyBank,
  Shield,
  TrendingUp,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { goTo, openStatements } from './controls.tsx';

/** How long the fly-out goes on showing the items of the group before. */
const STALE_MS = 350;
const STATEMENTS = 'Account Statements';

export const GROUPS: [name: string, icon: LucideIcon, items: string[]][] = [
  ['Overview', LayoutDashboard, ['Dashboard', 'Net Worth']],
  ['Accounts', Landmark, ['Bank Accounts', STATEMENTS, 'PPF Accounts', 'Goal Savings', 'Cheque Book Request']],
  [
    'Payment & Transfer',
    ArrowLeftRight,
    [
      'Funds Transfer',
      'Pay Bills',
      'Manage Payees',
      'Recharge',
      'Inward Remittance',
      'Wire Transfer',
      'Tax Centre',
      'Scheduled Transactions',
    ],
  ],
  ['Deposits', PiggyBank, ['Fixed Deposits', 'Recurring Deposits', 'Tax Saver Deposit', 'Form 15G / 15H']],
  ['Cards', CreditCard, ['Credit Cards', 'Debit Cards', 'Forex Cards', 'Prepaid Cards', 'Reward Points']],
  ['Loans', HandCoins, ['My Loans', 'Personal Loan', 'Home Loan', 'Education Loan', 'Loan Against Securities']],
  ['Investments', TrendingUp, ['Mutual Funds', 'Demat Account', 'National Pension System', 'IPO', 'Bonds']],
  ['Insurance', Shield, ['Life Insurance', 'Health Insurance', 'Motor Insurance', 'Travel Insurance']],
  [
    'Customer Service',
    Headset,
    ['My Profile', 'Service Requests', 'Track Requests', 'Update KYC', 'Nomination', 'Contact Us'],
  ],
];

/** Groups open on hover alone, into one fly-out that they share. No anchor has an address. */
export function Rail(): ReactNode {
  const [hovered, setHovered] = useState<number>();
  const [listed, setListed] = useState(0);
  useEffect(() => {
    if (hovered === undefined) return undefined;
    const timer = setTimeout(() => setListed(hovered), STALE_MS);
    return () => clearTimeout(timer);
  }, [hovered]);

  const open = (item: string): void => {
    setHovered(undefined);
    if (item === STATEMENTS) openStatements();
    else goTo(item);
  };
  return (
    <nav className="rail" onMouseLeave={() => setHovered(undefined)}>
      {GROUPS.map(([name, Icon], index) => (
        <a key={name} className={index === hovered ? 'group open' : 'group'} onMouseEnter={() => setHovered(index)}>
          <Icon aria-hidden size={19} /> {name}
        </a>
      ))}
      {hovered !== undefined && (
        <div className="fly-out">
          {GROUPS[listed]?.[2].map((item) => (
            <a key={item} onClick={() => open(item)}>
              {item}
            </a>
          ))}
        </div>
      )}
    </nav>
  );
}
