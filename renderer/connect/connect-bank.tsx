import { ArrowLeft, ChevronRight, Globe, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { SitesState } from '../../shared/app/app-state.ts';
import { findBanks, knownBankAt, knownBankCalled, type KnownBank } from '../../shared/banks/known-banks.ts';
import { t } from '../../shared/language.ts';
import { isNameNotAddress, MAX_SITE_NAME_LENGTH, type Site } from '../../shared/banks/sites.ts';
import { focusComposer } from '../assistant/composer.tsx';
import { Button } from '../components/button.tsx';
import { Field } from '../components/forms/field.tsx';
import { Form } from '../components/forms/form.tsx';
import { Notice, Problem } from '../components/notice.tsx';
import { addressWarnings } from '../settings/banks/address-warnings.ts';
import { useAction } from '../state/use-action.ts';
import { useSettled } from '../state/use-settled.ts';
import { useViewStore } from '../state/view-store.ts';
import { NoRealBanks } from './practice-only.tsx';
import './connect.css';

const PAUSE_MS = 700;

type Page = { kind: 'list' } | { kind: 'address' } | { kind: 'bank'; bank: KnownBank };

function close(): void {
  useViewStore.setState({ connecting: null });
  focusComposer();
}

function pageFor(name: string, { practiceOnly }: SitesState): Page {
  const bank = practiceOnly ? undefined : knownBankCalled(name);
  return bank ? { kind: 'bank', bank } : { kind: 'list' };
}

function siteOf(bank: KnownBank, { all }: SitesState): Site | undefined {
  return all.find(({ url }) => knownBankAt(new URL(url).hostname) === bank);
}

/** The way from a bank's name to its set-up. It takes the bank's pane, since the bank's page would cover a dialog. */
export function ConnectBank({ sites, named }: { sites: SitesState; named: string }): ReactNode {
  const [search, setSearch] = useState(named);
  const [page, setPage] = useState(() => pageFor(named, sites));
  const titleId = useId();
  const { practiceOnly } = sites;
  const barred = page.kind === 'list' && practiceOnly;
  const wanted = knownBankCalled(search)?.name;

  function lookUp(name: string): void {
    setSearch(name);
    setPage(pageFor(name, sites));
  }

  function title(): string {
    if (barred) return wanted ? t`This copy cannot open ${wanted}` : t`This copy cannot open real banks`;
    if (page.kind === 'list') return t`Which is your bank?`;
    return page.kind === 'bank' ? page.bank.title : t`A bank by its address`;
  }

  return (
    <section className="panel connect" aria-labelledby={titleId}>
      <header>
        {page.kind !== 'list' && (
          <Button look="quiet" icon={ArrowLeft} aria-label={t`Back`} onClick={() => setPage({ kind: 'list' })} />
        )}
        <h2 id={titleId}>{title()}</h2>
        {/* With nothing to type in, this is where the keyboard arrives. */}
        <Button
          key={page.kind}
          look="quiet"
          icon={X}
          aria-label={t`Close`}
          autoFocus={Boolean(barred)}
          onClick={close}
        />
      </header>
      {barred && (
        <div className="scrolls stack connect-page" role="group" aria-labelledby={titleId} tabIndex={0}>
          <NoRealBanks limit={practiceOnly} />
        </div>
      )}
      {page.kind === 'list' && !barred && (
        <BankList
          sites={sites}
          search={search}
          onSearch={setSearch}
          onPick={(bank) => setPage({ kind: 'bank', bank })}
        />
      )}
      {page.kind === 'bank' && <ChosenBank bank={page.bank} site={siteOf(page.bank, sites)} />}
      {page.kind === 'address' && <ByAddress search={search} practiceOnly={practiceOnly !== null} onName={lookUp} />}
      {page.kind === 'list' && (
        <footer>
          <Button icon={Globe} onClick={() => setPage({ kind: 'address' })}>
            {barred ? t`A practice bank, by its address` : t`Another bank, by its address`}
          </Button>
        </footer>
      )}
    </section>
  );
}

interface ListProps {
  sites: SitesState;
  search: string;
  onSearch: (text: string) => void;
  onPick: (bank: KnownBank) => void;
}

function BankList({ sites, search, onSearch, onPick }: ListProps): ReactNode {
  const found = findBanks(search);

  function pickFirst(): Promise<void> {
    if (found[0] && search.trim() !== '') onPick(found[0]);
    return Promise.resolve();
  }

  return (
    <>
      <Form className="bank-search" onSubmit={pickFirst}>
        <Field label={t`Search by name`} placeholder={t`Such as SBI`} autoFocus value={search} onText={onSearch} />
      </Form>
      <div className="scrolls connect-page">
        <p className={found.length > 0 ? 'unseen' : 'soft'} role="status">
          {found.length > 0
            ? t`Banks found: ${found.length}`
            : t`No bank on the list goes by that name. You can connect any bank by its address.`}
        </p>
        <ul className="bank-list" aria-label={t`Banks`}>
          {found.map((bank) => (
            <li key={bank.name}>
              <button type="button" onClick={() => onPick(bank)}>
                <strong lang="en">{bank.title}</strong>
                <span className="soft small">{siteOf(bank, sites) ? t`Added already` : bank.domains.at(-1)}</span>
                <ChevronRight />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function WhatHappens({ real }: { real: boolean }): ReactNode {
  return (
    <>
      <p>{t`You sign in yourself, on the bank’s own page.`}</p>
      {real && (
        <>
          <Notice tone="good">{t`Nothing is paid. Payments stay off until you turn them on in Settings.`}</Notice>
          <p className="soft small">{t`FinPilot has not been tried at any live bank, and your bank’s terms may forbid automation.`}</p>
        </>
      )}
    </>
  );
}

function ChosenBank({ bank, site }: { bank: KnownBank; site: Site | undefined }): ReactNode {
  const { busy, problem, run } = useAction();
  const address = site?.url ?? bank.address;

  async function start(): Promise<void> {
    if ((await run('sites:connect', { address, name: bank.name })).ok) close();
  }

  return (
    <Form className="scrolls stack connect-page" onSubmit={start}>
      <div className="field">
        <span>{t`Opens at`}</span>
        <p className="spelled-origin">
          <bdi dir="ltr">{new URL(address).origin}</bdi>
        </p>
        {!site && (
          <p className="soft small">{t`Only a bank that the RBI regulates can have an address that ends in .bank.in.`}</p>
        )}
      </div>
      <WhatHappens real />
      <Problem text={problem} />
      <Button type="submit" look="primary" autoFocus busy={busy}>
        {t`Start the set-up`}
      </Button>
    </Form>
  );
}

function warningsFor(typed: string): string[] {
  return isNameNotAddress(typed) ? [] : addressWarnings(typed.includes('://') ? typed : `https://${typed}`);
}

interface AddressProps {
  /** What the list was searched for in vain, which is likely to be the bank's name or its address. */
  search: string;
  practiceOnly: boolean;
  onName: (name: string) => void;
}

function ByAddress({ search, practiceOnly, onName }: AddressProps): ReactNode {
  const unlisted = findBanks(search).length === 0 ? search.trim() : '';
  const [address, setAddress] = useState(isNameNotAddress(unlisted) ? '' : unlisted);
  const [name, setName] = useState(isNameNotAddress(unlisted) ? unlisted.slice(0, MAX_SITE_NAME_LENGTH) : '');
  const { busy, problem, run } = useAction();
  const typed = address.trim();
  // Half of a true address resembles the whole, so the warnings wait for a pause in the typing.
  const settled = useSettled(typed, PAUSE_MS);
  const warnings = settled === typed ? warningsFor(typed) : [];

  async function start(): Promise<void> {
    const hasUnseenWarning = warnings.length < warningsFor(typed).length;
    if (isNameNotAddress(typed)) onName(typed);
    else if (!hasUnseenWarning && (await run('sites:connect', { address, name })).ok) close();
  }

  return (
    <Form className="scrolls stack connect-page" onSubmit={start}>
      <Field
        label={t`Address of its net banking`}
        placeholder={practiceOnly ? 'http://127.0.0.1:3001' : 'https://'}
        hint={
          practiceOnly
            ? t`Only an address on this computer will open in this copy.`
            : t`Type it yourself, from your card or a statement. Never take it from a message.`
        }
        required
        autoFocus
        problem={problem}
        value={address}
        onText={setAddress}
      />
      {warnings.map((warning) => (
        <Notice key={warning} tone="error">
          {warning}
        </Notice>
      ))}
      <Field label={t`What to call it (optional)`} maxLength={MAX_SITE_NAME_LENGTH} value={name} onText={setName} />
      <WhatHappens real={!practiceOnly} />
      <Button type="submit" look="primary" busy={busy}>
        {t`Start the set-up`}
      </Button>
    </Form>
  );
}
