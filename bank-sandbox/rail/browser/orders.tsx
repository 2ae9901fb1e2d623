// The pages that lead to an order.
import { useState, type ReactNode } from 'react';
import { decimalRupees, rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import { CUSTOMER_NAME } from '../../core/identity.ts';
import type { Bill } from '../../core/history/passbook.ts';
import { TRANSFER_MODES } from '../../core/orders/transfer-modes.ts';
import { billOrder, BLANK_PAYEE, preventing, useFields } from '../../single-page/browser/portal.ts';
import type { Loaded, PortalReads } from '../../single-page/contract.ts';
import { AccountSelect, Action, AmountField, Details, Field, Listing, Load, masked, Panel } from './controls.tsx';
import {
  Autocomplete,
  FormControl,
  FormControlLabel,
  FormLabel,
  Radio,
  RadioGroup,
  Tab,
  Tabs,
  TextField,
} from './mui.ts';
import { OrderFlow } from './OrderFlow.tsx';

function TransferForm({ data: { accounts, payees }, faults }: Loaded<PortalReads['payees']>): ReactNode {
  const [own, setOwn] = useState(false);
  const account = accounts[0]?.name ?? '';
  const [{ mode, ...values }, bind] = useFields({ account, payee: '', amount: '', mode: '', remark: '' });
  const turnTo = (toOwn: boolean): void => {
    setOwn(toOwn);
    bind('payee').onChange('');
  };
  return (
    <OrderFlow order={{ kind: 'TRANSFER', ...values, mode: own ? undefined : mode }} faults={faults}>
      <Tabs value={Number(own)} onChange={(_event, tab) => turnTo(tab === 1)} sx={{ mb: 1 }}>
        <Tab label="To a Payee" />
        <Tab label="To My Own Account" />
      </Tabs>
      <AccountSelect label="From Account" accounts={accounts} {...bind('account')} />
      {own ? (
        <AccountSelect label="To Account" accounts={accounts} {...bind('payee')} />
      ) : (
        <Autocomplete
          options={payees}
          getOptionLabel={({ name, accountNumber }) => `${name} - ${masked(accountNumber)}`}
          value={payees.find(({ name }) => name === values.payee) ?? null}
          onChange={(_event, payee) => bind('payee').onChange(payee?.name ?? '')}
          renderInput={(input) => <TextField {...input} label="Select Payee" />}
        />
      )}
      <AmountField {...bind('amount')} />
      {!own && (
        <FormControl>
          <FormLabel id="mode">Payment Mode</FormLabel>
          <RadioGroup
            row
            aria-labelledby="mode"
            value={mode}
            onChange={(_event, value) => bind('mode').onChange(value)}
          >
            {TRANSFER_MODES.map((each) => (
              <FormControlLabel key={each} value={each} label={each} control={<Radio />} />
            ))}
          </RadioGroup>
        </FormControl>
      )}
      <Field label="Remarks (optional)" {...bind('remark')} />
    </OrderFlow>
  );
}

export function FundsTransfer(): ReactNode {
  return <Load read="payees">{(loaded) => <TransferForm {...loaded} />}</Load>;
}

function dueDetails({ kind, consumerNumber, dueMinor, minimumMinor, dueDate }: Bill): ReactNode {
  const rows =
    kind === 'CARD_PAY'
      ? {
          'Card Number': masked(consumerNumber),
          'Total Amount Due': rupees(dueMinor),
          'Minimum Amount Due': rupees(minimumMinor ?? 0),
        }
      : { 'Consumer Number': consumerNumber, 'Bill Amount': rupees(dueMinor) };
  return <Details rows={Object.entries({ ...rows, 'Due Date': namedDate(dueDate) })} />;
}

/** A card is paid on the same form as a bill, with no biller to choose. */
function BillForm({
  data: { accounts, bills },
  faults,
  first,
}: Loaded<PortalReads['billers']> & { first?: Bill }): ReactNode {
  const due = (chosen?: Bill): string => (chosen?.dueMinor ? decimalRupees(chosen.dueMinor) : '');
  const [bill, setBill] = useState(first);
  const [{ account, amount }, bind] = useFields({ account: accounts[0]?.name ?? '', amount: due(first) });
  const choose = (chosen?: Bill): void => {
    setBill(chosen);
    bind('amount').onChange(due(chosen));
  };
  return (
    <OrderFlow order={billOrder(bill, account, amount)} faults={faults}>
      {bill?.kind !== 'CARD_PAY' && (
        <Autocomplete
          options={bills.filter(({ kind }) => kind === 'BILL_PAY')}
          getOptionLabel={({ biller, nickname }) => `${biller} - ${nickname}`}
          value={bill ?? null}
          onChange={(_event, chosen) => choose(chosen ?? undefined)}
          renderInput={(input) => <TextField {...input} label="Select Biller" />}
        />
      )}
      {bill && dueDetails(bill)}
      <AccountSelect label="Pay From" accounts={accounts} {...bind('account')} />
      <AmountField {...bind('amount')} />
    </OrderFlow>
  );
}

export function PayBills(): ReactNode {
  const [paying, setPaying] = useState<{ first?: Bill }>();
  const row = (bill: Bill): ReactNode[] => [
    bill.biller,
    bill.nickname,
    bill.consumerNumber,
    namedDate(bill.dueDate),
    rupees(bill.dueMinor),
    bill.autopay ? 'Yes' : 'No',
    <Action onClick={() => setPaying({ first: bill })}>Pay</Action>,
  ];
  return (
    <Load read="billers">
      {(loaded) => (
        <>
          <Tabs value={paying ? 1 : 0} onChange={(_event, tab) => setPaying(tab === 1 ? {} : undefined)}>
            <Tab label="Pending Bills" />
            <Tab label="Pay a Biller" />
          </Tabs>
          {paying ? (
            <BillForm {...loaded} {...paying} />
          ) : (
            <Panel>
              <Listing
                headings={['Biller', 'Nickname', 'Consumer Number', 'Due Date', 'Bill Amount', 'Auto Pay', '']}
                rows={loaded.data.bills.filter(({ kind, dueMinor }) => kind === 'BILL_PAY' && dueMinor > 0).map(row)}
              />
            </Panel>
          )}
        </>
      )}
    </Load>
  );
}

export function CreditCards(): ReactNode {
  const [paying, setPaying] = useState(false);
  return (
    <Load read="billers">
      {(loaded) => {
        const card = loaded.data.bills.find(({ kind }) => kind === 'CARD_PAY');
        if (paying || !card) return <BillForm {...loaded} first={card} />;
        return (
          <Panel narrow title={`${card.nickname} ${card.biller}`}>
            {dueDetails(card)}
            <Action onClick={() => setPaying(true)}>Pay Card Bill</Action>
          </Panel>
        );
      }}
    </Load>
  );
}

export function ManagePayees(): ReactNode {
  const [adding, setAdding] = useState(false);
  const [values, bind] = useFields(BLANK_PAYEE);
  return (
    <Load read="payees">
      {({ data, faults }) =>
        adding ? (
          <OrderFlow order={{ kind: 'PAYEE_ADD', ...values }} faults={faults}>
            <Field label="Payee Name" {...bind('payee')} />
            <Field label="Payee Account Number" {...bind('accountNumber')} />
            <Field label="Confirm Account Number" onPaste={preventing()} {...bind('confirmAccountNumber')} />
            <Field label="IFSC Code" {...bind('ifsc')} />
          </OrderFlow>
        ) : (
          <Panel title="Registered Payees">
            <Listing
              headings={['Payee Name', 'Account Number', 'IFSC Code']}
              rows={data.payees.map(({ name, accountNumber, ifsc }) => [name, accountNumber, ifsc])}
            />
            <Action onClick={() => setAdding(true)}>Add New Payee</Action>
          </Panel>
        )
      }
    </Load>
  );
}

function ContactDetails({ data, faults }: Loaded<PortalReads['profile']>): ReactNode {
  const [editing, setEditing] = useState(false);
  const [values, bind] = useFields(data);
  if (editing) {
    return (
      <OrderFlow order={{ kind: 'PROFILE_UPDATE', ...values }} faults={faults}>
        <Field label="Mobile Number" type="tel" {...bind('phone')} />
        <Field label="Email ID" {...bind('email')} />
        <Field label="Communication Address" {...bind('address')} />
      </OrderFlow>
    );
  }
  const { phone, email, address } = data;
  const rows = { Name: CUSTOMER_NAME, 'Mobile Number': phone, 'Email ID': email, 'Communication Address': address };
  return (
    <Panel narrow title="Personal Details">
      <Details rows={Object.entries(rows)} />
      <Action onClick={() => setEditing(true)}>Update Details</Action>
    </Panel>
  );
}

export function MyProfile(): ReactNode {
  return <Load read="profile">{(loaded) => <ContactDetails {...loaded} />}</Load>;
}
