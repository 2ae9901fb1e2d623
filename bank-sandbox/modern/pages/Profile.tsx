import { useState, type ReactNode } from 'react';
import type { Loaded } from '../contract.ts';
import { TextField } from '../controls.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

function ProfileForm({ data, faults }: Loaded<'profile'>): ReactNode {
  const [phone, setPhone] = useState(data.phone);
  const [email, setEmail] = useState(data.email);
  const [address, setAddress] = useState(data.address);

  return (
    <OrderFlow order={{ kind: 'PROFILE_UPDATE', phone, email, address }} faults={faults}>
      <TextField label="Mobile number" value={phone} onChange={setPhone} type="tel" />
      <TextField label="Email" value={email} onChange={setEmail} type="email" />
      <div className="full-width">
        <TextField label="Address" value={address} onChange={setAddress} />
      </div>
    </OrderFlow>
  );
}

export function Profile(): ReactNode {
  return (
    <Page title="Profile" read="profile">
      {(loaded) => <ProfileForm {...loaded} />}
    </Page>
  );
}
