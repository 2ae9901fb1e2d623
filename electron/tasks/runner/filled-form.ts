import { money, type Money } from '../../../shared/money.ts';
import { leadingName, numbersIn, beforeBalance, withoutBalance } from '../../../shared/text/names.ts';
import type { FieldMeaning, PageMeaning, ControlMeaning } from '../../bank/find/vocabulary.ts';
import type { Option, PageElement, PageState } from '../../bank/page/page-state.ts';
import type { Mark } from '../../bank/profiles/site-profile.ts';
import { sumsIn } from '../../bank/read/text/figures-in-text.ts';
import type { Binding, PaymentTerms } from '../../payment/agreement.ts';
import { payable, type Figures } from '../../payment/figures.ts';

/** One value that was put into the form, or is about to be. */
export interface FilledValue {
  /** The chosen option's label, or the text typed. */
  text: string;
  /** For a choice: the option's value, and the options passed over. */
  choice?: {
    value: string;
    others: Option[];
    /** For an item of a plain list: how often the page named it before it was chosen. */
    listed?: number;
  };
  /** The label as the figures take it, where the page's layout says more: where the name ends, or a card's number. */
  inFull?: string | undefined;
  /** It was on an earlier page of the form, and was read back there. */
  passed?: boolean;
  /** The form has no field for it, and states it in words. */
  stated?: boolean;
  /** The page sends this field as it is typed, so it is typed only after approval. */
  deferred?: boolean;
}

/** A value in a field that only this bank's form has. */
interface Extra {
  /** What it is for, where the form has a step for it. */
  key?: string;
  label: string;
  value: string;
  /** What the field shows, if that is more than `value`. */
  held?: string;
  mark: Mark;
  /** It cannot be read back from the page on show. */
  passed?: boolean;
}

const BOUND: Binding['meaning'][] = ['payee', 'connection', 'source', 'accountNumber', 'phone', 'email'];
const DETAILS: FieldMeaning[] = ['phone', 'email', 'address'];
const CONSUMER = /\b[A-Z]{0,4}\d{4,}\b/;

function spellings(label: string, value: string): string[] {
  return [label, leadingName(label), value, ...numbersIn(label)].filter(Boolean);
}

/** "Tata Power - Shop (900087654321)" without the biller and the number. */
function nicknameIn(label: string): string | undefined {
  return label.replace(CONSUMER, '').replace(/^[^\p{L}]+|[^\p{L}]+$/gu, '') || undefined;
}

/** What the task has put into the bank's form so far. */
export class FilledForm {
  readonly page: PageMeaning;
  readonly entries = new Map<FieldMeaning, FilledValue>();
  /** What went into the fields that only this bank's form has. */
  readonly extras: Extra[] = [];
  /** What to remember for this payee if the task succeeds, by the field's label. */
  readonly answers: Record<string, string> = {};
  /** The same, for every payee at this bank. */
  readonly bankAnswers: Record<string, string> = {};
  /** The controls that the user showed, each as a way to find it on the page in hand. */
  readonly taught = new Map<ControlMeaning, (state: PageState) => PageElement | undefined>();
  lastTyped: { meaning: FieldMeaning; at: number } | undefined;
  /** The amount went into two boxes, rupees and paise. */
  split = false;
  pagesPassed = 0;
  amount: Money | undefined;
  /** What the bank showed as due when the amount was chosen. */
  due: Money | undefined;
  grams: number | undefined;
  /** What a field of the profile held before it was typed over. */
  oldValue: string | undefined;
  /** The bank's own sentences in answer to it. */
  bankSaid: string | undefined;

  constructor(page: PageMeaning) {
    this.page = page;
  }

  /** The form has gone on to its next page. */
  pass(): void {
    this.pagesPassed += 1;
    for (const filled of [...this.entries.values(), ...this.extras]) filled.passed = true;
  }

  get figures(): Figures {
    const text = (meaning: FieldMeaning): string | undefined => this.entries.get(meaning)?.text;
    const payee = this.entries.get('payee')?.inFull ?? text('payee');
    const [connection, source] = [text('connection'), text('source')];
    const isBill = this.page === 'billPay' || this.page === 'cardPay';
    // One list may name the biller and the connection together.
    const bill =
      connection ?? (isBill && payee && CONSUMER.test(payee) ? payee.slice(leadingName(payee).length) : undefined);
    return {
      payee:
        payee === undefined
          ? text('accountNumber')
          : isBill && /\p{L}/u.test(leadingName(payee))
            ? leadingName(payee)
            : withoutBalance(payee),
      consumer: bill && (CONSUMER.exec(bill)?.[0] ?? (this.entries.get('connection')?.choice ? undefined : bill)),
      nickname: bill && (nicknameIn(beforeBalance(bill)) ?? nicknameIn(withoutBalance(bill))),
      source: source && withoutBalance(source),
      accountNumber: text('accountNumber'),
      ifsc: text('ifsc'),
      note: text('note'),
      oldValue: this.oldValue,
      newValue: DETAILS.map(text).find(Boolean),
      // A rollover moves all that the plan holds.
      amount: this.page === 'rollover' ? sumsIn(source ?? '')[0] : this.amount,
      grams: this.grams,
    };
  }

  /** What the wire must agree with, if `figures` are what is approved. */
  terms(figures: Figures = this.figures): PaymentTerms {
    const total = payable(figures);
    const beforeTax =
      total && figures.tax && money(total.minor - figures.tax.minor - (figures.fee?.minor ?? 0), total.currency);
    const stated: Partial<Record<Binding['meaning'], string>> = {
      payee: figures.payee,
      connection: figures.consumer,
      source: figures.source,
    };
    const bindings = BOUND.flatMap((meaning) => {
      const entry = this.entries.get(meaning);
      const accepted = [
        ...(entry ? spellings(entry.text, entry.choice?.value ?? '') : []),
        ...spellings(stated[meaning] ?? '', ''),
      ];
      const others = entry?.choice?.others.flatMap(({ label, value }) => spellings(label, value)) ?? [];
      return accepted.length > 0 ? [{ meaning, accepted, others }] : [];
    });
    return {
      amounts: [figures.amount, total, beforeTax].filter((sum) => sum !== undefined),
      split: this.split,
      tenThousandthsOfGram: figures.grams,
      bindings,
      values: [figures.newValue, this.amount ? undefined : this.entries.get('accountNumber')?.text].filter(
        (value) => value !== undefined,
      ),
    };
  }
}
