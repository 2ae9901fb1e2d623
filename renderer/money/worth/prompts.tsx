// What the total lacks, each with the button that mends it.
import { useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Account } from '../../../shared/books/books.ts';
import { partsOf } from '../../../shared/dates.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { WorthItem, WorthScreen } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Select } from '../../components/forms/select.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatCount, formatWhole } from '../../wording/amounts.ts';
import type { OpenBooks } from '../open-books.ts';
import type { AssetDefaults } from './asset-dialog.tsx';
import { BalanceDialog } from './value-dialog.tsx';

interface Props {
  books: OpenBooks;
  worth: WorthScreen;
  /** Whether every owner's items are shown. */
  whole: boolean;
  onAdd: (suggestion: AssetDefaults) => void;
}

export function Prompts({ books: { mode, accounts, recurring }, worth, whole, onAdd }: Props): ReactNode {
  const [asked, setAsked] = useState<Account>();
  const loans = [...worth.items, ...worth.leftOut, ...worth.closed].filter(({ kind }) => kind === 'loan');
  const emis = recurring.filter(({ kind, every }) => kind === 'emi' && every === 'month');
  const unmatched = emis.find(({ amountMinor }) => !loans.some(({ monthlyMinor }) => monthlyMinor === amountMinor));
  const emi = whole && emis.length > loans.length ? unmatched : undefined;
  return (
    <>
      {worth.unknown.map((item) => (
        <Notice
          key={item.key}
          tone="warning"
          action={
            <Button
              compact
              aria-label={t`Enter balance of ${item.name}`}
              onClick={() => setAsked(accounts.find(({ id }) => id === item.accountId))}
            >{t`Enter balance`}</Button>
          }
        >
          <Sentence words={(name) => t`The total is incomplete: the statements of ${name} give no balance.`}>
            <bdi>{item.name}</bdi>
          </Sentence>
        </Notice>
      ))}
      {worth.duplicates.map((duplicate) => (
        <Duplicate key={duplicate.key} mode={mode} items={worth.items} duplicate={duplicate} />
      ))}
      {emi && (
        <Notice
          tone="neutral"
          action={
            <Button
              compact
              onClick={() =>
                onAdd({ kind: 'loan', terms: { emiMinor: emi.amountMinor, emiDay: partsOf(emi.last)[2] } })
              }
            >{t`Add the loan`}</Button>
          }
        >
          <Sentence
            words={(merchant) =>
              t`You pay an EMI of ${formatWhole(emi.amountMinor, worth.currency)} to ${merchant}, and its loan is not counted here.`
            }
          >
            <bdi>{emi.merchant}</bdi>
          </Sentence>
        </Notice>
      )}
      {asked && <BalanceDialog mode={mode} account={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}

function Duplicate(props: { mode: Mode; items: WorthItem[]; duplicate: WorthScreen['duplicates'][number] }): ReactNode {
  const {
    mode,
    items,
    duplicate: { key, imported },
  } = props;
  const [picked, setPicked] = useState('');
  const { problem, run } = useAction();
  const sameAs = imported.includes(picked) ? picked : (imported[0] ?? '');
  const itemOf = (wanted: string): WorthItem | undefined => items.find((item) => item.key === wanted);
  const nameOf = (wanted: string): string => nameText(itemOf(wanted)?.name ?? '');
  const areHoldings = itemOf(sameAs)?.from === 'holding';
  const answers = (
    <div className="row">
      {!areHoldings && imported.length > 1 && (
        <Select aria-label={t`Which account`} options={imported} nameOf={nameOf} value={sameAs} onPick={setPicked} />
      )}
      <Button
        compact
        onClick={() => void run('worth:settle-duplicate', { mode, key, sameAs })}
      >{t`Yes, count it once`}</Button>
      <Button compact onClick={() => void run('worth:settle-duplicate', { mode, key })}>{t`No`}</Button>
    </div>
  );
  return (
    <Notice tone="warning" action={answers}>
      <Sentence words={(typed, other) => t`You typed ${typed}, and later imported ${other}. Is that the same money?`}>
        <bdi>{nameOf(key)}</bdi>
        <bdi>{areHoldings && imported.length > 1 ? formatCount(imported.length, 'holding') : nameOf(sameAs)}</bdi>
      </Sentence>
      <Problem text={problem} />
    </Notice>
  );
}
