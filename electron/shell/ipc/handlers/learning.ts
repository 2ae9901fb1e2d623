import { reviewQueue } from '../../../books/categories/corrections/review.ts';
import { RuleEditor } from '../../../books/categories/corrections/rule-editor.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function learningHandlers({ store, books }: Pick<Services, 'store' | 'books'>): Handlers<'rules' | 'review'> {
  const rules = (): RuleEditor => new RuleEditor(store, books);
  return {
    'rules:propose': ({ mode, transactionId, category }) => rules().propose(mode, transactionId, category),
    'rules:preview': (change) => rules().preview(change),
    'rules:save': (change) => rules().save(change),
    'rules:forget': ({ mode, ruleId }) => rules().forget(mode, ruleId),
    'review:queue': async ({ mode, skipped }) => reviewQueue(await books.snapshot(mode), skipped),
    'review:decide': ({ mode, key, category }) => rules().decide(mode, key, category),
  };
}
