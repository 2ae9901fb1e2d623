import { Plus, Scale } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { worthGroupNames, WORTH_KINDS, type WorthScreen } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { countText } from '../../../shared/text.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Busy, Failed, Placard } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { Select } from '../../components/forms/select.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatExact } from '../../wording/amounts.ts';
import type { OpenBooks } from '../open-books.ts';
import { AssetDialog, type AssetDefaults } from './asset-dialog.tsx';
import { HistoryChart } from './history-chart.tsx';
import { HoldingsImports } from './holdings-imports.tsx';
import { ItemList } from './item-list.tsx';
import { ItemPage } from './item-page.tsx';
import { Prompts } from './prompts.tsx';
import { Summary } from './summary.tsx';
import { changeText, ownerName, rateText } from './wording.ts';
import './worth.css';

/** An owner's name may be empty, and has no space at either end. */
const EVERYONE = ' ';

export function NetWorth({ books }: { books: OpenBooks }): ReactNode {
  const { mode, revision } = books;
  const [owner, setOwner] = useState<string>();
  const [opened, setOpened] = useState<string | null>(null);
  const [adding, setAdding] = useState<AssetDefaults | null>(null);
  const load = useCallback(() => invoke('worth:screen', { mode, owner }), [mode, owner]);
  const { result, reload } = useLoaded(load, revision);

  if (!result?.ok) {
    return (
      <div className="panel money-blank">
        {result && <Failed title={t`Your net worth could not be worked out`} text={result.message} onRetry={reload} />}
        {!result && <Busy text={t`Adding up…`} />}
      </div>
    );
  }
  const worth = result.value;
  if (owner !== undefined && !worth.everyOwner.includes(owner)) setOwner(undefined);

  function back(): void {
    flushSync(() => setOpened(null));
    const rows = [...document.querySelectorAll<HTMLElement>('[data-item]')];
    (rows.find(({ dataset }) => dataset.item === opened) ?? rows[0])?.focus();
  }

  if (opened !== null) return <ItemPage books={books} worth={worth} itemKey={opened} onBack={back} />;
  const isEmpty = worth.everyOwner.length === 0;
  const add = (): void => setAdding({ kind: 'bank', owner });
  const old = worth.items.filter((item) => item.old).length;

  return (
    <>
      {isEmpty && <Empty practice={mode === 'practice'} onAdd={add} />}
      {!isEmpty && (
        <>
          <div className="row worth-bar">
            {worth.everyOwner.length > 1 && (
              <Select
                aria-label={t`Whose`}
                options={[EVERYONE, ...worth.everyOwner]}
                nameOf={(option) => (option === EVERYONE ? t`Everyone` : ownerName(option))}
                value={owner ?? EVERYONE}
                onPick={(option) => setOwner(option === EVERYONE ? undefined : option)}
              />
            )}
            <p className="soft small">
              {t`Each value has its own date. No prices are fetched.`}{' '}
              {old > 0 && (old === 1 ? t`1 value is old.` : t`${countText(old)} values are old.`)}
            </p>
            <Button compact icon={Plus} onClick={add}>{t`Add an asset or a debt`}</Button>
          </div>
          <div className="worth-prompts">
            <Prompts books={books} worth={worth} whole={owner === undefined} onAdd={setAdding} />
          </div>
          <div className="worth-top">
            <Summary worth={worth} owner={owner} />
            <HistoryChart worth={worth} />
          </div>
          <Groups worth={worth} onOpen={setOpened} />
          <HoldingsImports books={books} />
        </>
      )}
      {adding && <AssetDialog mode={mode} worth={worth} start={adding} onClose={() => setAdding(null)} />}
    </>
  );
}

function Empty({ practice, onAdd }: { practice: boolean; onAdd: () => void }): ReactNode {
  const { problem, run } = useAction();
  return (
    <div className="panel money-blank">
      <Placard
        icon={Scale}
        tone="good"
        title={t`See what you own and what you owe`}
        text={t`Type in an account, a deposit, gold, a home or a loan. You need no statement, though those of banks, funds and brokers fill it in for you.`}
      >
        <div className="row empty-ways">
          {practice && (
            <Button
              look="primary"
              onClick={() => void run('money:books', { mode: 'real' })}
            >{t`Start with my real money`}</Button>
          )}
          <Button look={practice ? undefined : 'primary'} icon={Plus} onClick={onAdd}>
            {practice ? t`Try it in practice` : t`Add an asset or a debt`}
          </Button>
        </div>
        <Problem text={problem} />
      </Placard>
    </div>
  );
}

function returnsText({ allReturns, currency }: WorthScreen): string | undefined {
  if (!allReturns) return undefined;
  const { gainMinor, xirr, items, of } = allReturns;
  const sum = changeText(gainMinor, currency);
  const gain = xirr === null ? sum : t`${sum}, or ${rateText(xirr)} a year (XIRR)`;
  return items < of ? t`Gain ${gain}, on the ${items} of ${of} whose payments are all known.` : t`Gain ${gain}.`;
}

function Groups({ worth, onOpen }: { worth: WorthScreen; onOpen: (key: string) => void }): ReactNode {
  const { items, leftOut, closed, currency } = worth;
  return (
    <>
      {Object.entries(worthGroupNames()).map(([group, title]) => {
        const own = items.filter(({ kind }) => WORTH_KINDS[kind].group === group);
        const sum = own.reduce((total, { valueMinor }) => total + (valueMinor ?? 0), 0);
        const known = own.some(({ valueMinor }) => valueMinor !== null);
        const total = known && (
          <strong className="figures worth-total">{formatExact(group === 'debts' ? -sum : sum, currency)}</strong>
        );
        return (
          own.length > 0 && (
            <Section key={group} title={title} note={group === 'investments' && returnsText(worth)} tools={total}>
              <ItemList items={own} worth={worth} onOpen={onOpen} />
            </Section>
          )
        );
      })}
      {leftOut.length > 0 && (
        <Section title={t`Not counted`} note={t`Switched off, or in another currency.`}>
          <ItemList items={leftOut} worth={worth} onOpen={onOpen} />
        </Section>
      )}
      {closed.length > 0 && (
        <details className="panel worth-closed">
          <summary>{t`Sold, repaid or closed (${closed.length})`}</summary>
          <ItemList items={closed} worth={worth} onOpen={onOpen} />
        </details>
      )}
    </>
  );
}
