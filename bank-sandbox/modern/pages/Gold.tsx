import { useState, type ReactNode } from 'react';
import { grams, rupees } from '../../core/amounts.ts';
import { GOLD_PAYEE } from '../../core/identity.ts';
import type { Loaded } from '../contract.ts';
import { AccountField, Details, RadioField } from '../controls.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

function GoldForm({ data: { accounts, rates, goldUnits }, faults }: Loaded<'gold'>): ReactNode {
  const [side, setSide] = useState<'Buy' | 'Sell'>('Buy');
  const [unit, setUnit] = useState<'Rupees' | 'Grams'>('Rupees');
  const [account, setAccount] = useState(accounts[0]?.name ?? '');
  const [quantity, setQuantity] = useState('');
  const size = unit === 'Rupees' ? { amount: quantity } : { grams: quantity };

  return (
    <OrderFlow
      order={{ kind: side === 'Buy' ? 'GOLD_BUY' : 'GOLD_SELL', payee: GOLD_PAYEE, account, ...size }}
      faults={faults}
      amount={{ label: unit === 'Rupees' ? 'Amount (₹)' : 'Weight (grams)', value: quantity, onChange: setQuantity }}
      footer={
        <small>24 karat, 99.9% pure. The rupees you spend include 3% GST, which is not refunded on a sale.</small>
      }
    >
      <Details
        className="facts"
        rows={[
          ['Your holdings', `${grams(goldUnits)} g`],
          ['Buy rate per gram', rupees(rates.buyMinor)],
          ['Sell rate per gram', rupees(rates.sellMinor)],
        ]}
      />
      <RadioField label="I want to" options={['Buy', 'Sell']} value={side} onChange={setSide} />
      <RadioField
        label="Enter in"
        options={['Rupees', 'Grams']}
        value={unit}
        onChange={(chosen) => {
          setUnit(chosen);
          setQuantity('');
        }}
      />
      <AccountField
        label={side === 'Buy' ? 'Pay from' : 'Credit to'}
        accounts={accounts}
        value={account}
        onChange={setAccount}
      />
    </OrderFlow>
  );
}

export function Gold(): ReactNode {
  return (
    <Page title="Digital gold" read="gold">
      {(loaded) => <GoldForm {...loaded} />}
    </Page>
  );
}
