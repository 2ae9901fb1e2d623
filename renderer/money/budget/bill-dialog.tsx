import { useId, useState, type ReactNode } from 'react';
import { isBankOrCard } from '../../../shared/books/books.ts';
import { billTermsSchema, type BillTerms, type YearlyBill } from '../../../shared/books/budget.ts';
import { t } from '../../../shared/language.ts';
import { plainDecimal } from '../../../shared/money.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Select } from '../../components/forms/select.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatDate } from '../../wording/calendar.ts';
import type { OpenBooks } from '../open-books.ts';
import { AmountField, readSum } from './amount-field.tsx';
import { CategoryChoice } from './category-choice.tsx';
import { intervalNames } from './wording.ts';

const MAIN = 'main';

interface Props {
  books: OpenBooks;
  /** Without one, a bill is added. */
  bill: YearlyBill | undefined;
  onClose: () => void;
}

export function BillDialog({ books, bill, onClose }: Props): ReactNode {
  const { mode, currency } = books;
  const [draft, setDraft] = useState<Partial<BillTerms>>(bill ?? { name: '', every: 'year', due: '', accountId: null });
  const [amount, setAmount] = useState(bill ? plainDecimal(bill.amountMinor, 2) : '');
  const [tried, setTried] = useState(false);
  const action = useAction();
  const id = useId();
  const set = (change: Partial<BillTerms>): void => setDraft({ ...draft, ...change });
  const payers = books.accounts.filter(
    (account) => account.inPlan && account.currency === currency && isBankOrCard(account),
  );
  const payer = payers.find((account) => account.id === draft.accountId);
  const due = billTermsSchema.shape.due.safeParse(draft.due);
  const typed = readSum(amount, 1);
  const { data: terms, error } = billTermsSchema.safeParse({
    ...draft,
    accountId: payer?.id ?? null,
    amountMinor: typed.ok ? typed.value : 0,
  });
  const problemOf = (field: keyof BillTerms): string | undefined =>
    tried ? error?.issues.find(({ path }) => path[0] === field)?.message : undefined;

  async function save(): Promise<void> {
    setTried(true);
    if (!terms) return;
    const reply = await (bill
      ? action.run('budget:edit-bill', { mode, key: bill.key, terms })
      : action.run('budget:add-bill', { mode, terms }));
    if (reply.ok) onClose();
  }

  return (
    <FormDialog
      title={bill ? t`Edit the bill` : t`Add a yearly or quarterly bill`}
      description={t`A share is set aside each month, and the forecast expects it. Nothing is paid.`}
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <Field
        label={t`Name`}
        maxLength={80}
        value={draft.name}
        problem={problemOf('name')}
        onText={(name) => set({ name })}
      />
      <div className="bill-fields">
        <AmountField
          label={t`Amount`}
          currency={currency}
          value={amount}
          problem={tried && !typed.ok ? typed.message : null}
          onText={setAmount}
        />
        <CategoryChoice
          books={books}
          value={draft.category}
          missing={tried && !draft.category}
          onPick={(category) => set({ category })}
        />
        <Field
          label={t`Next due`}
          type="date"
          min="2000-01-01"
          max="2099-12-31"
          value={draft.due}
          hint={due.success ? formatDate(due.data) : undefined}
          problem={problemOf('due')}
          onText={(due) => set({ due })}
        />
        <div className="field">
          <label htmlFor={`${id}-every`}>{t`How often`}</label>
          <Select
            id={`${id}-every`}
            options={Object.keys(intervalNames())}
            nameOf={(every) => intervalNames()[billTermsSchema.shape.every.parse(every)]}
            value={draft.every ?? ''}
            onPick={(every) => set({ every: billTermsSchema.shape.every.parse(every) })}
          />
        </div>
      </div>
      <div className="field">
        <label htmlFor={`${id}-payer`}>{t`Paid from`}</label>
        <Select
          id={`${id}-payer`}
          options={[MAIN, ...payers.map((account) => String(account.id))]}
          nameOf={(option) =>
            payers.find((account) => String(account.id) === option)?.name ?? t`The account I use most`
          }
          value={String(payer?.id ?? MAIN)}
          onPick={(option) => set({ accountId: option === MAIN ? null : Number(option) })}
        />
      </div>
    </FormDialog>
  );
}
