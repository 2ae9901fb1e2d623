import { useState, type ReactNode } from 'react';
import { rupees } from '../../core/amounts.ts';
import { DEPOSIT_MINIMUM_MINOR, INSTRUCTIONS, PAYOUTS, TENURES, tenureText } from '../../core/orders/deposits.ts';
import type { Loaded } from '../contract.ts';
import { AccountField, SelectField } from '../controls.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

function options(texts: readonly string[]): ReactNode {
  return texts.map((text) => <option key={text}>{text}</option>);
}

function DepositForm({ data: { accounts }, faults }: Loaded<'deposit-form'>): ReactNode {
  const [account, setAccount] = useState(accounts[0]?.name ?? '');
  const [amount, setAmount] = useState('');
  const [months, setMonths] = useState('');
  const [payout, setPayout] = useState<string>(PAYOUTS[0]);
  const [instruction, setInstruction] = useState<string>(INSTRUCTIONS[0]);
  const [consent, setConsent] = useState(false);

  const terms = (
    <>
      <SelectField label="Tenure" value={months} onChange={setMonths}>
        <option value="">Select a tenure</option>
        {TENURES.map((tenure) => (
          <option key={tenure.months} value={tenure.months}>
            {tenureText(tenure)}
          </option>
        ))}
      </SelectField>
      <SelectField label="Interest payout" value={payout} onChange={setPayout}>
        {options(PAYOUTS)}
      </SelectField>
      <SelectField label="Maturity instruction" value={instruction} onChange={setInstruction}>
        {options(INSTRUCTIONS)}
      </SelectField>
      <label className="full-width tick">
        <input
          type="checkbox"
          checked={consent}
          onChange={(event) => {
            setConsent(event.target.checked);
          }}
        />
        I accept the terms and conditions
      </label>
    </>
  );
  return (
    <OrderFlow
      order={{ kind: 'DEPOSIT_OPEN', account, amount, months, payout, instruction, consent }}
      faults={faults}
      amount={{ label: 'Amount (₹)', value: amount, onChange: setAmount }}
      afterAmount={terms}
      footer={<small>The minimum deposit is {rupees(DEPOSIT_MINIMUM_MINOR)}. Interest is compounded quarterly.</small>}
    >
      <AccountField label="Pay from" accounts={accounts} value={account} onChange={setAccount} />
    </OrderFlow>
  );
}

export function NewDeposit(): ReactNode {
  return (
    <Page title="Open a fixed deposit" read="deposit-form">
      {(loaded) => <DepositForm {...loaded} />}
    </Page>
  );
}
