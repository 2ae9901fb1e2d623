import { Trash2 } from 'lucide-react';
import { useCallback, useId, useState, type ReactNode } from 'react';
import { isDepositOrLoan, type Transaction } from '../../../shared/books/books.ts';
import { isOwed } from '../../../shared/books/categories.ts';
import { addDays, localDate } from '../../../shared/dates.ts';
import { cashFormSchema, MAX_NAME_LENGTH, type CashForm } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { readDate } from '../../../shared/text/dates.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { Select } from '../../components/forms/select.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatExact } from '../../wording/amounts.ts';
import { dateText } from '../../wording/calendar.ts';
import type { OpenBooks } from '../open-books.ts';
import { CategoryField, NoteField, PersonField, TagsField, type TagsAndPeople } from './fields.tsx';
import { amountProblem, readSize, readTags, sizeText, unitOf } from './typed-values.ts';

/** A date with no year is taken to be the one nearest to this many days ago, which is never in the future. */
const HALF_A_YEAR = 182;

interface Props {
  books: OpenBooks;
  known: TagsAndPeople;
  /** An entry to change, or what a new one starts with. */
  start?: Partial<Transaction>;
  onClose: () => void;
}

/** Cash that was paid or received, which no statement has. */
export function CashDialog({ books, known, start = {}, onClose }: Props): ReactNode {
  const { mode } = books;
  const id = start.cash?.id;
  const field = useId();
  const today = localDate(new Date());
  const [amount, setAmount] = useState(start.amountMinor ? sizeText(start.amountMinor) : '');
  const [isPaid, setPaid] = useState((start.amountMinor ?? 0) <= 0);
  const [day, setDay] = useState(dateText(start.date ?? today));
  const [merchant, setMerchant] = useState(start.merchant ?? '');
  const [category, setCategory] = useState(start.category);
  const [person, setPerson] = useState(start.person ?? '');
  const [note, setNote] = useState(start.note ?? '');
  const [tagsText, setTagsText] = useState(start.tags?.join(', ') ?? '');
  const [chosenAccount, setChosenAccount] = useState(start.accountId);
  const [tried, setTried] = useState(false);
  const action = useAction();

  const date = readDate(day, addDays(today, -HALF_A_YEAR))?.dayFirst;
  const load = useCallback(
    () => invoke('edits:cash-left', { mode, date: date ?? today, except: id }),
    [mode, date, today, id],
  );
  const { result } = useLoaded(load);
  const withdrawn = result?.ok ? result.value : undefined;
  const accounts = books.accounts.filter((account) => !isDepositOrLoan(account));
  const usual = accounts.filter(({ inPlan, currency }) => inPlan && currency === (start.currency ?? books.currency));
  const likeliest = withdrawn?.find(({ accountId }) => usual.some((each) => each.id === accountId))?.accountId;
  const account =
    accounts.find((each) => each.id === (chosenAccount ?? likeliest)) ??
    usual.find(({ kind }) => kind === 'bank') ??
    accounts[0];
  const currency = account?.currency ?? books.currency;
  const size = readSize(amount);

  const { tags, problem: tagsProblem } = readTags(tagsText);
  const { data: entry, error } = cashFormSchema.safeParse({
    ...{ accountId: account?.id ?? 0, date, merchant, category, note, tags },
    amountMinor: size && (isPaid ? -size : size),
    person: isOwed(category) ? person : undefined,
  });
  const typedProblems: Partial<Record<keyof CashForm, string>> = {
    ...Object.fromEntries(error?.issues.map(({ path, message }) => [String(path[0]), message]) ?? []),
    ...(size === undefined && { amountMinor: amountProblem() }),
    ...(!category && { category: t`Choose a category.` }),
    ...(date === undefined && { date: t`Type a day, such as 5 Mar.` }),
    ...(date !== undefined && date > today && { date: t`That day has not come yet.` }),
  };
  const problems = tried ? typedProblems : {};

  async function save(): Promise<void> {
    setTried(true);
    if (!entry || tagsProblem !== undefined || typedProblems.date) return;
    if ((await action.run('edits:save-cash', { mode, id, entry })).ok) onClose();
  }

  async function remove(entryId: number): Promise<void> {
    if ((await action.run('edits:remove-cash', { mode, id: entryId })).ok) onClose();
  }

  return (
    <FormDialog
      title={id === undefined ? t`Add cash` : t`Cash entry`}
      description={t`Cash that you paid is set against what you withdrew, so it is not counted twice.`}
      confirm={id === undefined ? t`Add` : t`Save`}
      wide
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <div className="field-pair">
        <Field
          label={t`Amount`}
          before={unitOf(currency)}
          inputMode="decimal"
          value={amount}
          problem={problems.amountMinor}
          onText={setAmount}
        />
        <Field
          label={isPaid ? t`Paid to` : t`Received from`}
          value={merchant}
          maxLength={MAX_NAME_LENGTH}
          problem={problems.merchant}
          onText={setMerchant}
        />
        <CategoryField books={books} value={category} problem={problems.category} onPick={setCategory} />
        <Field label={t`Day`} value={day} problem={problems.date} onText={setDay} />
        <div className="field">
          <label htmlFor={`${field}-way`}>{t`Paid or received`}</label>
          <Select
            id={`${field}-way`}
            options={['paid', 'received']}
            nameOf={(option) => (option === 'paid' ? t`Paid` : t`Received`)}
            value={isPaid ? 'paid' : 'received'}
            onPick={(way) => setPaid(way === 'paid')}
          />
        </div>
        <div className="field">
          <label htmlFor={field}>{isPaid ? t`Withdrawn from` : t`Listed under`}</label>
          <Select
            id={field}
            options={accounts.map((each) => String(each.id))}
            nameOf={(option) => accounts.find((each) => String(each.id) === option)?.name ?? option}
            value={String(account?.id)}
            prompt={t`No bank account yet`}
            onPick={(option) => setChosenAccount(Number(option))}
          />
        </div>
        <NoteField value={note} onText={setNote} />
        <TagsField known={known} value={tagsText} onText={setTagsText} />
        {isOwed(category) && (
          <PersonField
            category={category}
            known={known}
            value={person}
            placeholder={category === 'reimbursable' ? '' : merchant}
            onText={setPerson}
          />
        )}
      </div>
      <div role="status">
        {isPaid && withdrawn && (
          <Cover
            size={size ?? 0}
            left={withdrawn.find(({ accountId }) => accountId === account?.id)?.leftMinor ?? 0}
            currency={currency}
          />
        )}
      </div>
      {id !== undefined && (
        <div className="dialog-aside">
          <Button look="danger" icon={Trash2} onClick={() => void remove(id)}>{t`Delete`}</Button>
        </div>
      )}
    </FormDialog>
  );
}

/** How much of a payment the account's withdrawals cover. */
function Cover({ size, left, currency }: { size: number; left: number; currency: Currency }): ReactNode {
  const [leftText, beyondText] = [formatExact(left, currency), formatExact(size - left, currency)];
  const have =
    left > 0
      ? t`${leftText} withdrawn in the 90 days before is not itemised yet.`
      : t`Nothing withdrawn in the 90 days before is left to itemise.`;
  return (
    <Notice tone={size > left ? 'warning' : 'neutral'}>
      {have}{' '}
      {size > left &&
        (left > 0
          ? t`The other ${beyondText} counts as more spending, until a statement shows its withdrawal.`
          : t`This counts as more spending, until a statement shows its withdrawal.`)}
    </Notice>
  );
}
