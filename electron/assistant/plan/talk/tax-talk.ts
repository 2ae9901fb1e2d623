import type { PlanningCard } from '../../../../shared/app/conversation.ts';
import { localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import type { Mode } from '../../../../shared/banks/sites.ts';
import { TAX_YEARS, taxYearOn } from '../../../../shared/plan/tax.ts';
import { YOU } from '../../../../shared/plan/tax-sheets.ts';
import type { Planner } from '../../../planning/planner.ts';
import { Taxpayers } from '../../../planning/tax/taxpayers.ts';
import type { Store } from '../../../store/store.ts';
import type { Conversation } from '../../conversation.ts';
import { mayBeOfTax, readTaxQuestion, type TaxQuestion } from '../../reading/tax/question.ts';
import { answerOnTax, type TaxReply } from './tax-answer.ts';

/** Of one question and what followed it. */
const MAX_MESSAGES = 20;

interface Parts {
  store: Store;
  planner: Planner;
  conversation: Conversation;
  /** That of the open bank, and so of the conversation. */
  bankMode: Mode;
}

/** Questions about income tax, with or without a plan. It keeps nothing: what was asked is on the last card. */
export class TaxTalk {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Answers the message if it is about tax, and says whether it was. A `contested` one could also change a task. */
  take(text: string, contested: boolean): boolean {
    const { planner, conversation, bankMode } = this.#parts;
    const card = this.#lastCard;
    const before = contested ? undefined : card?.tax;
    if (!before && !mayBeOfTax(text)) return false;

    const today = localDate(new Date());
    const taxpayers = new Taxpayers(this.#parts);
    const names = taxpayers.all(taxYearOn(today)).flatMap(({ name }) => (name === YOU ? [] : name));
    const last = before?.said.reduce<TaxQuestion | undefined>(
      (earlier, { text: words, asked }) => readTaxQuestion(words, { names, today, last: earlier, waiting: asked }),
      undefined,
    );
    const asked = before?.waiting ?? false;
    const question = readTaxQuestion(text, { names, today, last, waiting: asked });
    if (!question) return false;

    const fy = TAX_YEARS.find((year) => year === question.fy);
    const plan = planner.current;
    const payers = fy ? taxpayers.all(fy) : [];
    const reply: TaxReply = fy
      ? answerOnTax(question, fy, { payers, household: plan?.state.inputs.household.name ?? '' })
      : {
          text: t`I have the tax rules only for FY ${TAX_YEARS.join(', ')}, and not for ${question.fy}.`,
          waiting: false,
        };
    const { text: answer, warns, waiting, name, suggestions = [], ...shown } = reply;
    const said = [...(question.afresh ? [] : (before?.said ?? [])), { text, asked }];
    const usesSaved = payers.some((payer) => payer.name === name && payer.tax);
    conversation.say(undefined, {
      text: [
        answer,
        usesSaved && planner.mode === 'practice' && t`The saved figures are practice ones.`,
        usesSaved && planner.mode === 'real' && bankMode !== 'real' && t`The saved figures are your real ones.`,
      ]
        .filter(Boolean)
        .join('\n'),
      tone: warns ? 'warning' : undefined,
      card: {
        kind: 'planning',
        planId: plan?.id,
        // A question of the plan's stays open through an aside.
        asks: !waiting && card?.planId === plan?.id ? (card?.asks ?? []) : [],
        suggestions,
        ...shown,
        tax: { said: said.toSpliced(1, Math.max(0, said.length - MAX_MESSAGES)), waiting, name, fy },
      },
    });
    return true;
  }

  get #lastCard(): PlanningCard | undefined {
    const { messages } = this.#parts.conversation;
    const card = messages.findLast(({ role }) => role === 'assistant')?.card;
    return card?.kind === 'planning' ? card : undefined;
  }
}
