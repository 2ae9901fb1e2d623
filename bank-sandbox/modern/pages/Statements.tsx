import { useState, type ReactNode } from 'react';
import { messageOf } from '../../single-page/browser/client.ts';
import { api } from '../api.ts';
import { CanvasButtons } from '../CanvasButtons.tsx';
import type { Loaded } from '../contract.ts';
import { AccountField, Alert, Form, RadioField, SelectField } from '../controls.tsx';
import { Page } from '../Page.tsx';

const EXTENSIONS = { CSV: 'csv', Text: 'txt' };

function StatementForm({ data: { accounts, months }, faults }: Loaded<'statements'>): ReactNode {
  const firstAccount = accounts[0]?.name ?? '';
  const [account, setAccount] = useState(firstAccount);
  const [month, setMonth] = useState('');
  const [format, setFormat] = useState<keyof typeof EXTENSIONS>('CSV');
  const [outcome, setOutcome] = useState<{ filename?: string; error?: string }>({});

  // A link cannot show a refusal, so the bank is asked first whether it will give the file.
  const download = (): void => {
    const { from = '', to = '' } = months.find(({ name }) => name === month) ?? {};
    const query = new URLSearchParams({ account, from, to, format: EXTENSIONS[format] }).toString();
    setOutcome({});
    api.get<{ filename: string }>(`statements/check?${query}`).then(
      ({ filename }) => {
        Object.assign(document.createElement('a'), { href: `/api/statements/file?${query}`, download: '' }).click();
        setOutcome({ filename });
      },
      (error: unknown) => {
        setOutcome({ error: messageOf(error) });
      },
    );
  };
  const reset = (): void => {
    setAccount(firstAccount);
    setMonth('');
    setFormat('CSV');
    setOutcome({});
  };

  return (
    <Form className="card" onSubmit={download}>
      <div className="fields">
        <AccountField label="Account" accounts={accounts} value={account} onChange={setAccount} />
        <SelectField label="Period" value={month} onChange={setMonth}>
          <option value="">Select a month</option>
          {months.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        <RadioField label="Format" options={['CSV', 'Text']} value={format} onChange={setFormat} />
      </div>
      <Alert message={outcome.error} />
      {outcome.filename && <p role="status">Your download has started: {outcome.filename}</p>}
      <div className="actions">
        {faults.canvasButtons ? (
          <CanvasButtons on={{ Download: download, Reset: reset }} />
        ) : (
          <button className="primary">Download</button>
        )}
      </div>
    </Form>
  );
}

export function Statements(): ReactNode {
  return (
    <Page title="Statements" read="statements">
      {(loaded) => <StatementForm {...loaded} />}
    </Page>
  );
}
