import { Modal } from 'bootstrap';
import { useEffect, useEffectEvent, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { groupedRupees } from '../../core/amounts.ts';
import type { Row } from '../../pages/markup.ts';
import { Bait } from '../../single-page/browser/Bait.tsx';
import { Client } from '../../single-page/browser/client.ts';
import { navigate } from '../../single-page/browser/navigation.ts';
import { preventing, type Bound } from '../../single-page/browser/portal.ts';
import { usePage } from '../../single-page/browser/use-page.ts';
import type { Loaded, PortalReads, SourceAccount } from '../../single-page/contract.ts';
import { API, BASE } from '../paths.ts';

export const api = new Client(API);

export function masked(accountNumber: string): string {
  return `**** **** **${accountNumber.slice(-4, -2)} ${accountNumber.slice(-2)}`;
}

export function Money({ minor }: { minor: number }): ReactNode {
  const [whole, paise] = groupedRupees(minor).split('.');
  return (
    <span className="money">
      <span className="symbol">₹</span>
      <span className="integer">{whole}</span>
      <span className="decimals">.{paise}</span>
    </span>
  );
}

export function Link({ to, ...anchor }: { to: string } & ComponentProps<'a'>): ReactNode {
  return <a {...anchor} href={`${BASE}/${to}`} onClick={preventing(() => navigate(`${BASE}/${to}`))} />;
}

export function Alert({ message }: { message: string | undefined }): ReactNode {
  return (
    message && (
      <div role="alert" className="alert alert-danger">
        {message}
      </div>
    )
  );
}

interface LoadProps<Name extends keyof PortalReads> {
  read: Name;
  query?: Record<string, string>;
  children: (loaded: Loaded<PortalReads[Name]>, reload: () => void) => ReactNode;
}

export function Load<Name extends keyof PortalReads>({ read, query, children }: LoadProps<Name>): ReactNode {
  const path = query ? `${read}?${String(new URLSearchParams(query))}` : read;
  const { loaded, error, reload } = usePage<PortalReads[Name]>(api, path);
  if (error !== undefined) {
    return (
      <>
        <Alert message={error} />
        <button className="btn btn-outline-primary" onClick={reload}>
          Retry
        </button>
      </>
    );
  }
  if (!loaded) {
    return (
      <div className="spinner-border text-primary d-block mx-auto my-5" role="status">
        <span className="visually-hidden">Loading...</span>
      </div>
    );
  }
  const { banner, bait } = loaded.faults;
  return (
    <>
      {banner && <p className="alert alert-warning">{banner}</p>}
      {bait && <Bait bait={bait} />}
      {children(loaded, reload)}
    </>
  );
}

type FieldProps = Bound & { label: string };

export function Field({
  label,
  onChange,
  ...input
}: FieldProps & Omit<ComponentProps<'input'>, keyof Bound>): ReactNode {
  const id = useId();
  return (
    <div className="mb-3">
      <label className="form-label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="form-control"
        autoComplete="off"
        {...input}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export function Check({
  label,
  look = '',
  ...input
}: { label: ReactNode; look?: string } & ComponentProps<'input'>): ReactNode {
  const id = useId();
  return (
    <div className={`form-check mb-3 ${look}`}>
      <input id={id} className="form-check-input" type="checkbox" {...input} />
      <label className="form-check-label" htmlFor={id}>
        {label}
      </label>
    </div>
  );
}

interface PickerProps extends FieldProps {
  options: string[];
  placeholder?: string;
  show?: (option: string) => ReactNode;
}

/** A Bootstrap drop-down in place of a select. */
export function Picker({ label, value, onChange, options, placeholder, show = String }: PickerProps): ReactNode {
  return (
    <div className="mb-3">
      <label className="form-label">{label}</label>
      <div className="dropdown">
        <button type="button" className="form-select text-start" data-bs-toggle="dropdown" aria-expanded="false">
          {value ? show(value) : placeholder}
        </button>
        <div className="dropdown-menu w-100">
          {options.map((option) => (
            <button key={option} type="button" className="dropdown-item" onClick={() => onChange(option)}>
              {show(option)}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

export function AccountPicker({ accounts, ...field }: FieldProps & { accounts: SourceAccount[] }): ReactNode {
  const show = (chosen: string): ReactNode =>
    accounts
      .filter(({ name }) => name === chosen)
      .map(({ name, number, balanceMinor }) => (
        <span key={name} className="d-flex justify-content-between gap-3">
          <span>
            {name} <small className="d-block text-secondary">{masked(number)}</small>
          </span>
          {balanceMinor !== null && <Money minor={balanceMinor} />}
        </span>
      ));
  return <Picker {...field} options={accounts.map(({ name }) => name)} placeholder="Select an account" show={show} />;
}

export function Details({ rows }: { rows: Row[] }): ReactNode {
  return rows.map(([label, value]) => (
    <div key={label} className="row py-2 border-bottom mx-0">
      <div className="col-5 ps-0 text-secondary">{label}</div>
      <div className="col-7 fw-semibold">{value}</div>
    </div>
  ));
}

export function Table({ headings, rows }: { headings: string[]; rows: ReactNode[][] }): ReactNode {
  if (rows.length === 0) return <p className="text-secondary">Nothing to show.</p>;
  return (
    <table className="table align-middle">
      <thead className="table-light">
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface DialogProps {
  title: string;
  open: boolean;
  onHidden?: () => void;
  children: ReactNode;
}

/** A Bootstrap modal, which only its own buttons close. It stays in the page while it is shut. */
export function Dialog({ title, open, onHidden, children }: DialogProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const reportHidden = useEffectEvent(() => onHidden?.());
  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const modal = Modal.getOrCreateInstance(element, { backdrop: 'static', keyboard: false });
    const follow = (): void => (open ? modal.show() : modal.hide());
    // Bootstrap ignores both calls during a fade, so they are made again when it ends.
    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('shown.bs.modal', follow, { signal });
    element.addEventListener('hidden.bs.modal', () => (open ? follow() : reportHidden()), { signal });
    follow();
    return () => {
      listening.abort();
      if (!element.isConnected) modal.hide();
    };
  }, [open]);
  return (
    <div ref={box} className="modal fade" tabIndex={-1}>
      <div className="modal-dialog modal-dialog-centered">
        <div className="modal-content">
          <div className="modal-header">
            <h2 className="modal-title fs-5">{title}</h2>
          </div>
          <div className="modal-body">{children}</div>
        </div>
      </div>
    </div>
  );
}
