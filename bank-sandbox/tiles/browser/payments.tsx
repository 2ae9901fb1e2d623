import { useId, useState, type ReactNode } from 'react';
import { decimalRupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import type { Bill } from '../../core/history/passbook.ts';
import { MODE_HINTS, TRANSFER_MODES } from '../../core/orders/transfer-modes.ts';
import { queryValue } from '../../single-page/browser/navigation.ts';
import { billOrder, useFields, type Bound } from '../../single-page/browser/portal.ts';
import type { Loaded, PortalReads } from '../../single-page/contract.ts';
import { AccountPicker, Check, Field, Link, Load, masked, Money, Table } from './controls.tsx';
import { OrderFlow } from './OrderFlow.tsx';

interface Recipient {
  name: string;
  number: string;
}

/** It suggests only once something is typed, and a payee counts only once picked from the suggestions. */
function PayeeTypeAhead({ recipients, value, onChange }: Bound & { recipients: Recipient[] }): ReactNode {
  const [typed, setTyped] = useState(value);
  const list = useId();
  const wanted = typed.trim().toLowerCase();
  const open = wanted !== '' && value === '';
  const matches = recipients.filter(({ name, number }) => `${name} ${number}`.toLowerCase().includes(wanted));
  const change = (text: string, picked = ''): void => {
    setTyped(text);
    onChange(picked);
  };
  return (
    <div className="position-relative">
      <Field
        label="Transfer To"
        placeholder="Search payees and your own accounts by name or number"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={list}
        value={typed}
        onChange={change}
      />
      {open && (
        <div id={list} role="listbox" className="dropdown-menu show w-100 top-100">
          {matches.map(({ name, number }) => (
            <button
              key={name}
              type="button"
              role="option"
              className="dropdown-item text-wrap"
              onClick={() => change(name, name)}
            >
              {name} <small className="d-block text-secondary">{masked(number)}</small>
            </button>
          ))}
          {matches.length === 0 && <span className="dropdown-item-text">No results found</span>}
        </div>
      )}
    </div>
  );
}

function ModeTiles({ value, onChange }: Bound): ReactNode {
  return (
    <div className="mb-3">
      <div className="form-label">Transfer Mode</div>
      <div className="d-flex gap-2">
        {TRANSFER_MODES.map((mode) => (
          <div key={mode} className={mode === value ? 'mode selected' : 'mode'} onClick={() => onChange(mode)}>
            <div className="fw-bold">{mode}</div>
            <small>{MODE_HINTS[mode]}</small>
          </div>
        ))}
      </div>
    </div>
  );
}

function TransferForm({ data: { accounts, payees }, faults }: Loaded<PortalReads['payees']>): ReactNode {
  const [{ mode, ...values }, bind] = useFields({ payee: '', account: '', amount: '', mode: '', remark: '' });
  const { payee, account, amount } = values;
  const own = accounts.some(({ name }) => name === payee);
  const recipients = [...payees.map(({ name, accountNumber }) => ({ name, number: accountNumber })), ...accounts];
  const hasAmount = payee !== '' && account !== '' && amount !== '';
  return (
    <OrderFlow
      order={{ kind: 'TRANSFER', ...values, mode: own ? undefined : mode }}
      faults={faults}
      complete={hasAmount && (own || mode !== '')}
    >
      <PayeeTypeAhead recipients={recipients} {...bind('payee')} />
      {payee && (
        <AccountPicker
          label="Transfer From"
          accounts={accounts.filter(({ name }) => name !== payee)}
          {...bind('account')}
        />
      )}
      {payee && account && <Field label="Amount" placeholder="₹ 0.00" inputMode="decimal" {...bind('amount')} />}
      {hasAmount && !own && <ModeTiles {...bind('mode')} />}
      {hasAmount && <Field label="Add a Note (optional)" maxLength={60} {...bind('remark')} />}
    </OrderFlow>
  );
}

export function SendMoney(): ReactNode {
  return <Load read="payees">{(loaded) => <TransferForm {...loaded} />}</Load>;
}

function BillForm({ bill, data, faults }: Loaded<PortalReads['billers']> & { bill: Bill }): ReactNode {
  const { biller, nickname, consumerNumber, dueDate, dueMinor, minimumMinor } = bill;
  const figure = (minor: number): string => (minor > 0 ? decimalRupees(minor) : '');
  const [{ account, amount }, bind] = useFields({ account: '', amount: figure(dueMinor) });
  const sums: Record<string, number> =
    minimumMinor === null ? {} : { 'Total Amount Due': dueMinor, 'Minimum Amount Due': minimumMinor };
  return (
    <OrderFlow order={billOrder(bill, account, amount)} faults={faults} complete={account !== '' && amount !== ''}>
      <h2 className="h5 mb-1">{biller}</h2>
      <p className="text-secondary">
        {nickname} | {consumerNumber} | <Money minor={dueMinor} /> due by {namedDate(dueDate)}
      </p>
      <AccountPicker label="Pay From" accounts={data.accounts} {...bind('account')} />
      {Object.entries(sums).map(([label, minor]) => (
        <Check
          key={label}
          type="radio"
          name="sum"
          label={
            <>
              {label} <Money minor={minor} />
            </>
          }
          checked={minor > 0 && amount === figure(minor)}
          onChange={() => bind('amount').onChange(figure(minor))}
        />
      ))}
      <Field label="Amount" placeholder="₹ 0.00" inputMode="decimal" {...bind('amount')} />
    </OrderFlow>
  );
}

export function PayBill(): ReactNode {
  return (
    <Load read="billers">
      {(loaded) => {
        const bill = loaded.data.bills.find(({ consumerNumber }) => consumerNumber === queryValue('biller'));
        return bill ? <BillForm {...loaded} bill={bill} /> : <Link to="bills">Choose a biller</Link>;
      }}
    </Load>
  );
}

function PayNow({ bill }: { bill: Bill }): ReactNode {
  return (
    <Link to={`make-payment?biller=${bill.consumerNumber}`} className="btn btn-sm btn-outline-primary">
      Pay Now
    </Link>
  );
}

export function Bills(): ReactNode {
  const row = (bill: Bill): ReactNode[] => [
    <b>{bill.biller}</b>,
    bill.nickname,
    bill.consumerNumber,
    bill.dueMinor > 0 ? namedDate(bill.dueDate) : 'No bill due',
    <Money minor={bill.dueMinor} />,
    bill.autopay ? 'On' : 'Off',
    <PayNow bill={bill} />,
  ];
  return (
    <Load read="billers">
      {({ data }) => (
        <div className="card card-body">
          <h2 className="h5">My Billers</h2>
          <Table
            headings={['Biller', 'Nickname', 'Consumer Number', 'Due Date', 'Amount Due', 'AutoPay', '']}
            rows={data.bills.filter(({ kind }) => kind === 'BILL_PAY').map(row)}
          />
        </div>
      )}
    </Load>
  );
}

export function Cards(): ReactNode {
  const card = (bill: Bill): ReactNode => (
    <div key={bill.consumerNumber} className="card card-body flex-row gap-5 align-items-center">
      <div className="plastic">
        <h2 className="h6">
          {bill.nickname} {bill.biller}
        </h2>
        {masked(bill.consumerNumber)}
      </div>
      {Object.entries({
        'Total Outstanding': <Money minor={bill.dueMinor} />,
        'Minimum Due': <Money minor={bill.minimumMinor ?? 0} />,
        'Due Date': namedDate(bill.dueDate),
      }).map(([label, value]) => (
        <div key={label}>
          <small className="text-secondary">{label}</small>
          <div className="fs-5">{value}</div>
        </div>
      ))}
      <PayNow bill={bill} />
    </div>
  );
  return <Load read="billers">{({ data }) => data.bills.filter(({ kind }) => kind === 'CARD_PAY').map(card)}</Load>;
}
