import { useCallback, useId, useState, type ReactNode } from 'react';
import type {
  HoldingsChoices,
  HoldingsEffect,
  HoldingsPreview as Read,
} from '../../../../shared/books/holdings-files.ts';
import { t } from '../../../../shared/language.ts';
import { countText } from '../../../../shared/text.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { BooksSwitch } from '../../../components/books-switch.tsx';
import { Field } from '../../../components/forms/field.tsx';
import { FigureTable } from '../../../components/charts/figure-table.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Sentence } from '../../../components/sentence.tsx';
import { invoke } from '../../../state/bridge.ts';
import { useAction } from '../../../state/use-action.ts';
import { useLoaded } from '../../../state/use-loaded.ts';
import { useSettled } from '../../../state/use-settled.ts';
import { formatCount, formatExact } from '../../../wording/amounts.ts';
import { dateText, formatDate, formatDates } from '../../../wording/calendar.ts';
import { useBooks } from '../../open-books.ts';
import { Tile } from '../../tile.tsx';
import { OwnerField } from '../../worth/owner-field.tsx';
import { today } from '../../worth/use-typed-form.ts';
import { ConfirmStep } from './confirm-step.tsx';
import { Sentences, Warnings } from './warnings.tsx';

const UNITS = new Intl.NumberFormat('en-IN', { maximumFractionDigits: 4 });
const LISTED = 200;
const SOLD_NAMED = 3;
const TYPING_MS = 200;

function Totals({ read, effect }: { read: Read; effect: HoldingsEffect | undefined }): ReactNode {
  const { holdings, valueMinor, costMinor, trades, date } = read;
  const transactions = holdings.reduce((sum, holding) => sum + holding.transactions, 0);
  const news = (fresh: number | undefined, all: number): string =>
    fresh === undefined ? '…' : fresh === all ? t`All new` : fresh === 0 ? t`None new` : t`${countText(fresh)} new`;
  return (
    <dl className="tiles sunken">
      {valueMinor !== null && (
        <Tile
          name={t`Value|worth`}
          figure={formatExact(valueMinor, 'INR')}
          note={date && t`On ${formatDate(date)}|date`}
        />
      )}
      {costMinor !== null && <Tile name={t`Cost`} figure={formatExact(costMinor, 'INR')} />}
      {costMinor === null && trades && <Tile name={t`Paid in`} figure={formatExact(trades.inMinor, 'INR')} />}
      {valueMinor === null && trades && <Tile name={t`Taken out`} figure={formatExact(trades.outMinor, 'INR')} />}
      <Tile name={t`Holdings`} figure={countText(holdings.length)} note={news(effect?.newHoldings, holdings.length)} />
      {trades && (
        <Tile name={t`Transactions`} figure={countText(transactions)} note={news(effect?.newFlows, transactions)} />
      )}
    </dl>
  );
}

function Holdings({ read: { holdings, valueMinor, trades } }: { read: Read }): ReactNode {
  const figures = [
    { title: valueMinor === null ? t`Bought less sold` : t`Units`, numeric: true },
    { title: valueMinor === null && trades ? t`Transactions` : t`Value|worth`, numeric: true },
  ];
  return (
    <div className="holdings-list">
      <FigureTable
        label={holdings.length > LISTED ? t`The ${LISTED} largest holdings` : t`Holdings`}
        columns={[{ title: holdings.length > LISTED ? t`The ${LISTED} largest holdings` : t`Holding` }, ...figures]}
        rows={holdings.slice(0, LISTED).map((holding) => [
          <>
            <bdi>{holding.name}</bdi> {holding.folio && <bdi className="soft small">{holding.folio}</bdi>}
          </>,
          UNITS.format(holding.units).replace('-', '−'),
          valueMinor === null && trades
            ? countText(holding.transactions)
            : holding.valueMinor === undefined
              ? t`Not given`
              : formatExact(holding.valueMinor, 'INR'),
        ])}
      />
    </div>
  );
}

interface SoldProps {
  names: string[];
  listsAll: boolean;
  onChange: (listsAll: boolean) => void;
}

function Sold({ names, listsAll, onChange }: SoldProps): ReactNode {
  const others = countText(names.length - SOLD_NAMED);
  return (
    <Notice tone="warning">
      <strong>{t`This file lacks ${formatCount(names.length, 'holding')} that your books have:`}</strong>{' '}
      <Sentence words={(named) => (names.length > SOLD_NAMED ? t`${named} and ${others} more.` : t`${named}.`)}>
        <bdi>{names.slice(0, SOLD_NAMED).join(', ')}</bdi>
      </Sentence>
      <label className="tick">
        <input type="checkbox" checked={listsAll} onChange={(event) => onChange(event.target.checked)} />
        {names.length === 1 ? t`Count it as sold` : t`Count them as sold`}
      </label>
    </Notice>
  );
}

export function HoldingsPreview({ read }: { read: Read }): ReactNode {
  const id = useId();
  const [typedDate, setTypedDate] = useState(dateText(today()));
  const [choices, setChoices] = useState<HoldingsChoices>({
    mode: 'real',
    owner: '',
    issuer: '',
    date: today(),
    listsAll: read.gaps.length === 0,
  });
  const change = (changes: Partial<HoldingsChoices>): void => setChoices({ ...choices, ...changes });
  const [tried, setTried] = useState(false);
  const { books } = useBooks(choices.mode);
  const { busy, problem, run } = useAction();

  const settled = useSettled(choices, TYPING_MS);
  // What would count as sold is asked for whichever way it is ticked, so that the tick stays on show.
  const load = useCallback(() => invoke('import:try-holdings', { ...settled, listsAll: true }), [settled]);
  const { result } = useLoaded(load);
  const effect = result?.ok ? result.value : undefined;

  const { holders, gaps, checked, trades } = read;
  const owners = [...new Set(books?.accounts.map(({ owner }) => owner))];
  const held = gaps.length > 0;
  const lacksIssuer = read.issuer === '' && choices.issuer.trim() === '';
  const lacksDate = read.date === undefined && choices.date === undefined;

  async function confirm(anyway: boolean): Promise<void> {
    setTried(true);
    if (lacksIssuer || lacksDate) return;
    // Nothing counts as sold unless the preview has named it.
    const current = await invoke('import:try-holdings', { ...choices, listsAll: true });
    if (current.ok && current.value.sold.some((name) => !effect?.sold.includes(name))) return;
    await run('import:confirm-holdings', { ...choices, anyway });
  }

  return (
    <ConfirmStep held={held} busy={busy} confirm={confirm} problem={problem}>
      <div className="row import-books">
        <BooksSwitch mode={choices.mode} onPick={(mode) => change({ mode })} />
        <p className="soft small">
          {choices.mode === 'real'
            ? t`This goes in the net worth of your real books. Nothing is saved yet.`
            : t`This goes in the net worth of your practice books. Nothing is saved yet.`}
        </p>
      </div>
      {held && (
        <Notice tone="error">
          <strong>{t`This file does not add up.`}</strong> {t`Download it again, or import it as it was read.`}
          <Sentences label={t`What does not add up`} sentences={gaps} />
        </Notice>
      )}
      <Warnings warnings={read.warnings} />
      {effect && effect.sold.length > 0 && (
        <Sold names={effect.sold} listsAll={choices.listsAll} onChange={(listsAll) => change({ listsAll })} />
      )}
      <Totals read={read} effect={effect} />
      <div className="holdings-fields">
        {read.issuer === '' && (
          <Field
            label={t`Broker or platform`}
            list={`${id}-issuers`}
            maxLength={80}
            value={choices.issuer}
            hint={t`Use the same name each time.`}
            problem={tried && lacksIssuer ? t`Say where the file is from.` : null}
            onText={(issuer) => change({ issuer })}
          />
        )}
        {read.date === undefined && (
          <Field
            label={t`Date of the values`}
            value={typedDate}
            hint={t`The day that you downloaded it.`}
            problem={tried && lacksDate ? t`Type a date, day first, such as 5/3/2026.` : null}
            onText={(text) => {
              setTypedDate(text);
              change({ date: readDate(text.trim(), today())?.dayFirst });
            }}
          />
        )}
        {holders.length <= 1 && (
          <OwnerField owners={owners} value={choices.owner} onText={(owner) => change({ owner })} />
        )}
        <datalist id={`${id}-issuers`}>
          {effect?.issuers.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <p className="small part-span">
        {read.issuer !== '' && <strong>{read.issuer}</strong>}
        {holders.length > 0 && <bdi>{holders.join(', ')}</bdi>}
        {trades && <span>{formatDates(trades.from, trades.to)}</span>}
        {!held && (
          <span className="soft">
            {checked > 0 ? t`Its own figures add up.` : t`It has no totals to check its rows against.`}
          </span>
        )}
      </p>
      <Holdings read={read} />
    </ConfirmStep>
  );
}
