import { Split } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import { wholeAmountOf, type SplitPart, type Transaction } from '../../../shared/books/books.ts';
import { isOwed } from '../../../shared/books/categories.ts';
import { MAX_NAME_LENGTH, type RowChanges } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Lines } from '../../components/payments/lines.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatExact, formatSigned } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { CategoryField, NoteField, PersonField, TagsField, type TagsAndPeople } from '../edits/fields.tsx';
import { draftsOf, readParts, type PartDraft } from '../edits/split-drafts.ts';
import { SplitEditor } from '../edits/split-editor.tsx';
import { readTags, sizeText } from '../edits/typed-values.ts';
import type { OpenBooks } from '../open-books.ts';
import { guessReasons } from '../review/guess-wording.ts';
import { useRuleOffer } from '../rules/rule-offer.tsx';

interface Props {
  transaction: Transaction;
  books: OpenBooks;
  known: TagsAndPeople;
  onClose: () => void;
}

function factsOf(transaction: Transaction, { accounts }: OpenBooks): { label: string; value: string }[] {
  const { date, balanceMinor, itemisedMinor, currency, reference } = transaction;
  return Object.entries({
    [t`Amount`]: formatSigned(wholeAmountOf(transaction), currency),
    [t`Date`]: formatDate(date),
    [t`Account`]: accounts.find(({ id }) => id === transaction.accountId)?.name,
    [t`Also listed by`]: accounts.find(({ id }) => id === transaction.appId)?.name,
    [t`Itemised as cash`]: itemisedMinor === undefined ? undefined : formatExact(itemisedMinor, currency),
    [t`Balance after`]: balanceMinor === undefined ? undefined : formatExact(balanceMinor, currency),
    [t`Reference`]: reference,
  }).flatMap(([label, value]) => (value ? { label, value } : []));
}

/** A statement's transaction in full, and all that the user can say of it. A part of a split opens the whole. */
export function TransactionDialog({ transaction, books, known, onClose }: Props): ReactNode {
  const { id, merchant, originalMerchant = merchant, description, guess, split, tags: tagsBefore = [] } = transaction;
  const [category, setCategory] = useState(transaction.category);
  const [person, setPerson] = useState(transaction.person ?? '');
  const [name, setName] = useState(merchant);
  const [renameAll, setRenameAll] = useState(true);
  const [note, setNote] = useState(transaction.note ?? '');
  const [tagsText, setTagsText] = useState(tagsBefore.join(', '));
  const [drafts, setDrafts] = useState(draftsOf(split?.parts ?? []));
  const [tried, setTried] = useState(false);
  const action = useAction();
  const rule = useRuleOffer(books, transaction, category);
  const isSplit = drafts.length > 0;
  const mayMakeRule = !isSplit && !split;
  const isRenamed = name.trim() !== merchant;

  function startSplit(): void {
    setTried(false);
    setDrafts([
      { key: 0, amount: sizeText(wholeAmountOf(transaction)), category, note: '', person },
      { key: 1, amount: '', category: undefined, note: '', person: '' },
    ]);
  }

  /** One part is no split, and its category becomes the transaction's. */
  function changeParts(next: PartDraft[]): void {
    const [only, another] = next;
    setDrafts(another ? next : []);
    if (another || !only) return;
    setCategory(only.category ?? category);
    setPerson(only.person);
  }

  function changesWith(parts: SplitPart[], tags: string[]): RowChanges {
    const isRuled = mayMakeRule && rule.wanted;
    const isMoved = split !== undefined || (category !== transaction.category && !isRuled);
    const addTags = tags.filter((tag) => !tagsBefore.includes(tag));
    const removeTags = tagsBefore.filter((tag) => !tags.includes(tag));
    return {
      ...(JSON.stringify(draftsOf(parts)) !== JSON.stringify(draftsOf(split?.parts ?? [])) && { parts }),
      ...(!isSplit && isMoved && { category }),
      ...(!isSplit && isOwed(category) && (isMoved || person !== (transaction.person ?? '')) && { person }),
      ...(isRenamed && { name, renameAll }),
      ...(note !== (transaction.note ?? '') && { note }),
      ...(addTags.length + removeTags.length > 0 && { addTags, removeTags }),
    };
  }

  async function save(): Promise<void> {
    setTried(true);
    const { tags, problem } = readTags(tagsText);
    const parts = isSplit ? readParts(drafts, transaction) : [];
    if (problem !== undefined || !parts) return;
    if (mayMakeRule && rule.wanted && !(await rule.save(action))) return;
    const changes = changesWith(parts, tags);
    const isUnchanged = Object.keys(changes).length === 0;
    if (isUnchanged || (await action.run('edits:change-rows', { mode: books.mode, ids: [id], changes })).ok) onClose();
  }

  return (
    <FormDialog
      title={nameText(merchant)}
      description={<bdi>{description}</bdi>}
      confirm={t`Save`}
      wide
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <div className="transaction-facts">
        <Lines lines={factsOf(transaction, books)} />
      </div>
      {isSplit ? (
        <SplitEditor
          transaction={transaction}
          books={books}
          known={known}
          drafts={drafts}
          tried={tried}
          onChange={changeParts}
        />
      ) : (
        <div className="category-and-split">
          <CategoryField books={books} value={category} onPick={setCategory} />
          {isOwed(category) && (
            <PersonField
              category={category}
              known={known}
              value={person}
              placeholder={category === 'reimbursable' ? t`Your employer, say` : merchant}
              onText={setPerson}
            />
          )}
          <Button icon={Split} onClick={startSplit}>{t`Split`}</Button>
        </div>
      )}
      {guess && !isSplit && category === transaction.category && (
        <p className="soft small">{t`A guess: ${guessReasons()[guess]}.`}</p>
      )}
      {mayMakeRule && rule.fields}
      <div className="field-pair">
        <Field
          label={t`Name`}
          value={name}
          placeholder={originalMerchant}
          maxLength={MAX_NAME_LENGTH}
          onText={setName}
        />
        <TagsField known={known} value={tagsText} onText={setTagsText} />
      </div>
      {isRenamed && (
        <label className="tick">
          <input type="checkbox" checked={renameAll} onChange={(event) => setRenameAll(event.target.checked)} />
          <span>
            <Sentence words={(merchant) => t`Rename every transaction of ${merchant}, past and future`}>
              <bdi>{nameText(merchant)}</bdi>
            </Sentence>
          </span>
        </label>
      )}
      <NoteField value={note} onText={setNote} />
    </FormDialog>
  );
}
