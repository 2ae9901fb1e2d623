import { useState, type ReactNode } from 'react';
import { messageOf } from '../../single-page/browser/client.ts';
import { api } from '../api.ts';
import { Alert, Form, TextField } from '../controls.tsx';

export function SignIn(): ReactNode {
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  const signIn = (): void => {
    setBusy(true);
    setError(undefined);
    api.post('sign-in', { username, password }).then(
      () => {
        location.assign('/dashboard');
      },
      (failure: unknown) => {
        setError(messageOf(failure));
        setPassword('');
        setBusy(false);
      },
    );
  };

  return (
    <main className="sign-in" aria-busy={busy}>
      <Form className="card" onSubmit={signIn}>
        <h1>Welcome to net banking</h1>
        <TextField label="Username" value={username} onChange={setUsername} autoComplete="username" />
        <TextField
          label="Password"
          value={password}
          onChange={setPassword}
          type="password"
          autoComplete="current-password"
        />
        <Alert message={error} />
        <button className="primary" disabled={busy}>
          Sign in
        </button>
        <small>To practise, use demo and demo123.</small>
      </Form>
    </main>
  );
}
