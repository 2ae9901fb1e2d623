import { leadingName, numbersIn } from '../../../shared/text/names.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import { findControls, type FoundControl } from '../../bank/find/controls.ts';
import { isOwnAccount } from '../../bank/find/shapes.ts';
import type { ControlMeaning } from '../../bank/find/vocabulary.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { bankError } from '../../bank/page/trouble.ts';
import type { BillDue } from '../../bank/read/listings.ts';
import type { Snapshot } from '../../payment/attempt.ts';
import { TaskContext } from './context.ts';
import { FilledForm } from './filled-form.ts';
import { ControlNotFound } from './interruptions.ts';
import { EVERYONE, savedAnswers } from '../memory/site-memory.ts';
import type { WorkflowChange } from '../workflow.ts';
import transfer from '../workflows/transfer.ts';

const FIELD_MS = 1500;

/** What was read from the bank before its form was opened. */
export interface ReadBeforeForm {
  /** Its records, to compare with afterwards. */
  before: Snapshot | undefined;
  /** Its list of bills, if that was asked for or stood on the page of accounts. */
  bills: BillDue[];
}

/** What a step is given once the workflow has reached its form. */
export class FormContext extends TaskContext {
  readonly form: FilledForm;
  readonly before: Snapshot | undefined;
  readonly bills: BillDue[];

  constructor(
    context: TaskContext,
    form: FilledForm,
    { before, bills }: ReadBeforeForm = { before: undefined, bills: [] },
  ) {
    super(context);
    this.form = form;
    this.before = before;
    this.bills = bills;
  }

  /** A bill that is paid as a transfer has a transfer's limit. */
  override get change(): WorkflowChange {
    return this.form.page === 'transfer' ? { ...super.change, limit: transfer.change.limit } : super.change;
  }

  /** Whose answers these are. */
  get subject(): string {
    return leadingName(this.request.payee ?? this.change.counterparty ?? 'your profile');
  }

  /** The number of the user's own account that the words name, as the bank's list of accounts gives it. */
  ownNumber(said: string | undefined): string | undefined {
    const accounts = (this.before?.names ?? []).map((label) => ({ label }));
    const found = said !== undefined && isOwnAccount(said) ? matchChoice(said, accounts) : undefined;
    return found?.kind === 'one' ? numbersIn(found.choice.label)[0] : undefined;
  }

  /** The same, unless the list shows only its end. */
  wholeOwnNumber(said: string | undefined): string | undefined {
    const number = this.ownNumber(said);
    const masked = new RegExp(`[x*•.]{2}[ -]?${number ?? ''}`, 'i');
    return number && number.length > 6 && !this.before?.names?.some((name) => masked.test(name)) ? number : undefined;
  }

  savedAnswer(label: string): string | undefined {
    return savedAnswers(this.parts.store, this.parts.bank.site())[this.subject]?.[label];
  }

  bankAnswer(label: string): string | undefined {
    return savedAnswers(this.parts.store, this.parts.bank.site())[EVERYONE]?.[label];
  }

  /** The form's control for a meaning, if it has one. Two that are equally good are for the user to choose between. */
  control(state: PageState, meaning: ControlMeaning): FoundControl | undefined {
    const taught = this.form.taught.get(meaning)?.(state);
    if (taught) return { element: taught, method: 'what it learned' };
    const [found, rival] = findControls(this.page.knowledge, state, this.form.page, meaning);
    if (rival) throw new ControlNotFound(meaning, true);
    return found;
  }

  /** A control that the form must have. It may appear a moment after the choice that calls for it. */
  async needControl(meaning: ControlMeaning): Promise<FoundControl & { state: PageState }> {
    const found = await this.page.waitFor((state) => {
      const control = this.control(state, meaning);
      return control && { ...control, state };
    }, FIELD_MS);
    if (!found) throw this.page.failed ? bankError() : new ControlNotFound(meaning, false);
    return found;
  }

  arm(): void {
    this.lock(this.form.terms(), this.attemptAt(this.form.figures, this.before));
  }
}
