import type { TextFieldProps } from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { rupees } from '../../core/amounts.ts';
import { lastFour } from '../../core/identity.ts';
import { ACCOUNT_PREFIX, codeAt } from '../../pages/codes.ts';
import type { Row } from '../../pages/markup.ts';
import { Bait } from '../../single-page/browser/Bait.tsx';
import { Client } from '../../single-page/browser/client.ts';
import { navigate } from '../../single-page/browser/navigation.ts';
import type { Bound } from '../../single-page/browser/portal.ts';
import { usePage } from '../../single-page/browser/use-page.ts';
import type { Loaded, PortalReads, SourceAccount } from '../../single-page/contract.ts';
import { API, BASE } from '../paths.ts';
import { seal } from '../sealing.ts';
import { Alert, Box, Button, CircularProgress, MenuItem, Paper, Stack, TextField, Typography } from './mui.ts';
import { Table, TableBody, TableCell, TableHead, TableRow } from './mui.ts';

const { key = '', statements = '' } = document.getElementById('root')?.dataset ?? {};

export const api = new Client(API, (json) => seal(key, json));

/** Opens the second origin in a new tab, for the account at that place in the list. */
export function openStatements(account = 0): void {
  window.open(`${statements}?account=${codeAt(ACCOUNT_PREFIX, account)}`);
}

/** A page's address comes from its name in the menu. */
export function pathOf(page: string): string {
  return `${BASE}/${page.toLowerCase().replace(/\W+/g, '-')}`;
}

export function goTo(page: string, query = ''): void {
  navigate(pathOf(page) + query);
}

export function masked(accountNumber: string): string {
  return `XXXXXXXX${lastFour(accountNumber)}`;
}

export function Problem({ message }: { message: string | undefined }): ReactNode {
  return message && <Alert severity="error">{message}</Alert>;
}

export function Panel({
  title,
  narrow,
  children,
}: {
  title?: string;
  narrow?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Paper variant="outlined" sx={{ p: 3, flex: 1, maxWidth: narrow ? 600 : undefined }}>
      <Stack spacing={2.5} useFlexGap>
        {title && (
          <Typography variant="h6" component="h2">
            {title}
          </Typography>
        )}
        {children}
      </Stack>
    </Paper>
  );
}

export function Action({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <Button variant="outlined" size="small" sx={{ alignSelf: 'start' }} onClick={() => onClick()}>
      {children}
    </Button>
  );
}

interface LoadProps<Name extends keyof PortalReads> {
  read: Name;
  query?: string;
  children: (loaded: Loaded<PortalReads[Name]>) => ReactNode;
}

export function Load<Name extends keyof PortalReads>({ read, query = '', children }: LoadProps<Name>): ReactNode {
  const { loaded, error, reload } = usePage<PortalReads[Name]>(api, read + query);
  if (error !== undefined) {
    return (
      <>
        <Problem message={error} />
        <Action onClick={reload}>Retry</Action>
      </>
    );
  }
  if (!loaded) return <CircularProgress sx={{ alignSelf: 'center', my: 6 }} />;
  const { banner, bait } = loaded.faults;
  return (
    <>
      {banner && <Paper sx={{ p: 2 }}>{banner}</Paper>}
      {bait && <Bait bait={bait} />}
      {children(loaded)}
    </>
  );
}

export function Field({ onChange, ...field }: Bound & Omit<TextFieldProps, keyof Bound>): ReactNode {
  return <TextField autoComplete="off" {...field} onChange={(event) => onChange(event.target.value)} />;
}

export function AmountField(bound: Bound): ReactNode {
  return <Field label="Amount (₹)" slotProps={{ htmlInput: { inputMode: 'decimal' } }} {...bound} />;
}

export function AccountSelect({ accounts, ...field }: Bound & { label: string; accounts: SourceAccount[] }): ReactNode {
  const balanceMinor = accounts.find(({ name }) => name === field.value)?.balanceMinor ?? null;
  return (
    <Field
      select
      helperText={balanceMinor === null ? undefined : `Available balance: ${rupees(balanceMinor)}`}
      {...field}
    >
      {accounts.map(({ name, number }) => (
        <MenuItem key={name} value={name}>
          {name} - {masked(number)}
        </MenuItem>
      ))}
    </Field>
  );
}

export function Details({ rows }: { rows: Row[] }): ReactNode {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 2 }}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <Typography variant="caption" color="textSecondary">
            {label}
          </Typography>
          <Typography sx={{ fontWeight: 600 }}>{value}</Typography>
        </div>
      ))}
    </Box>
  );
}

export function Listing({ headings, rows }: { headings: string[]; rows: ReactNode[][] }): ReactNode {
  const line = (cells: ReactNode[], row: number): ReactNode => (
    <TableRow key={row}>
      {cells.map((cell, column) => (
        <TableCell key={column}>{cell}</TableCell>
      ))}
    </TableRow>
  );
  return (
    <Table size="small">
      <TableHead>{line(headings, 0)}</TableHead>
      <TableBody>{rows.map(line)}</TableBody>
    </Table>
  );
}
