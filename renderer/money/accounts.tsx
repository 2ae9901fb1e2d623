import {
  CreditCard,
  HandCoins,
  Landmark,
  Pencil,
  PiggyBank,
  Smartphone,
  TriangleAlert,
  Vault,
  type LucideIcon,
} from 'lucide-react';
import { Switch } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { accountChangesSchema, type Account } from '../../shared/books/books.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import { countText } from '../../shared/text.ts';
import { Button } from '../components/button.tsx';
import { Field } from '../components/forms/field.tsx';
import { FormDialog } from '../components/forms/form-dialog.tsx';
import { Problem } from '../components/notice.tsx';
import { Section } from '../components/section.tsx';
import { useAction } from '../state/use-action.ts';
import { formatCount, formatExact } from '../wording/amounts.ts';
import { formatDate } from '../wording/calendar.ts';
import { showRows } from './money-view.ts';
import type { OpenBooks } from './open-books.ts';
import { runsOf } from './periods.ts';
import { BalanceDialog } from './worth/value-dialog.tsx';

function kindLooks(): Record<Account['kind'], { icon: LucideIcon; name: string }> {
  return {
    bank: { icon: Landmark, name: t`Bank account` },
    card: { icon: CreditCard, name: t`Credit card` },
    'upi-app': { icon: Smartphone, name: t`UPI app` },
    ppf: { icon: PiggyBank, name: 'PPF' },
    deposit: { icon: Vault, name: t`Deposit` },
    loan: { icon: HandCoins, name: t`Loan` },
  };
}

export function Accounts({ books: { accounts, mode } }: { books: OpenBooks }): ReactNode {
  return (
    <Section title={t`Accounts`} note={t`Only those in your plan count in the totals and in the assistant’s answers.`}>
      <ul className="entries">
        {accounts.map((account) => (
          <AccountRow key={account.id} account={account} mode={mode} />
        ))}
      </ul>
    </Section>
  );
}

function AccountRow({ account, mode }: { account: Account; mode: Mode }): ReactNode {
  const { id: accountId, name, owner, kind, missingMonths, transactions, inPlan } = account;
  const [editing, setEditing] = useState(false);
  const [typing, setTyping] = useState(false);
  const { problem, run } = useAction();
  const { icon: Icon, name: kindName } = kindLooks()[kind];
  return (
    <li>
      <span className="emblem" data-tone={inPlan ? 'good' : 'neutral'}>
        <Icon />
      </span>
      <div className="entry-text">
        <button type="button" className="link entry-name" onClick={() => showRows({ mode, accountId })}>
          <bdi>{name}</bdi>
        </button>
        <p className="soft small">
          {!name.toLowerCase().includes(kindName.toLowerCase()) && `${kindName} · `}
          <bdi>{owner === '' ? t`No owner named` : owner}</bdi> · {formatCount(transactions, 'transaction')}
        </p>
        {missingMonths.length > 0 && (
          <p className="small missing-months">
            <TriangleAlert />
            {t`Missing: ${runsOf(missingMonths).join(', ')}`}
          </p>
        )}
        <Problem text={problem} />
      </div>
      <div className="entry-amount">
        {kind !== 'upi-app' && account.balance === null ? (
          <>
            <Button
              compact
              aria-label={t`Enter balance of ${name}`}
              onClick={() => setTyping(true)}
            >{t`Enter balance`}</Button>
            <p className="soft small">{t`Balance not known`}</p>
          </>
        ) : (
          <Standing account={account} />
        )}
      </div>
      <label className="row small in-plan">
        <Switch.Root
          className="switch"
          aria-label={t`Include in my plan: ${name}`}
          checked={inPlan}
          onCheckedChange={(on) => void run('money:account', { accountId, changes: { inPlan: on } })}
        >
          <Switch.Thumb />
        </Switch.Root>
        {t`Include in my plan`}
      </label>
      <Button compact icon={Pencil} aria-label={t`Edit ${name}`} onClick={() => setEditing(true)}>{t`Edit`}</Button>
      {typing && <BalanceDialog mode={mode} account={account} onClose={() => setTyping(false)} />}
      {editing && <EditAccount account={account} onClose={() => setEditing(false)} />}
    </li>
  );
}

/** Its balance. A UPI app has none, and says instead how many of its payments the banks' statements have. */
function Standing({ account }: { account: Account }): ReactNode {
  const { kind, currency, balance, transactions, countedElsewhere } = account;
  if (kind === 'upi-app') {
    return (
      <>
        <span className="soft">{t`Pays from your accounts`}</span>
        <p className="soft small">
          {t`${countText(countedElsewhere)} of ${countText(transactions)} found there, and counted once`}
        </p>
      </>
    );
  }
  if (balance === null) return null;
  const owed = (kind === 'card' || kind === 'loan') && balance.minor < 0;
  const date = formatDate(balance.asOf);
  const held = kind === 'ppf' || kind === 'deposit' ? t`Saved as of ${date}` : t`As of ${date}`;
  return (
    <>
      <span className="figures">{formatExact(balance.minor * (owed ? -1 : 1), currency)}</span>
      <p className="soft small">{owed ? t`Owed as of ${date}` : held}</p>
    </>
  );
}

function EditAccount({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const [name, setName] = useState(account.name);
  const [owner, setOwner] = useState(account.owner);
  const [nameProblem, setNameProblem] = useState<string>();
  const action = useAction();
  const { shape } = accountChangesSchema;

  async function save(): Promise<void> {
    const { error } = shape.name.safeParse(name);
    setNameProblem(error?.issues[0]?.message);
    if (!error && (await action.run('money:account', { accountId: account.id, changes: { name, owner } })).ok)
      onClose();
  }

  return (
    <FormDialog
      title={t`Edit the account`}
      description={t`These names are for your own books. Nothing changes at the bank.`}
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <Field
        label={t`Name`}
        value={name}
        maxLength={shape.name.maxLength ?? undefined}
        problem={nameProblem}
        onText={setName}
      />
      <Field
        label={t`Owner`}
        hint={t`Whose money it is: you, a partner, a parent.`}
        value={owner}
        maxLength={shape.owner.maxLength ?? undefined}
        onText={setOwner}
      />
    </FormDialog>
  );
}
