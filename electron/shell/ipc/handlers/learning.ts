import { reviewQueue } from '../../../books/categories/review.ts';
import { RuleEditor } from '../../../books/categories/rule-editor.ts';
import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

export function learningHandlers(vault: Vault): Handlers<'rules' | 'review'> {
  const rules = (): RuleEditor => new RuleEditor(vault.store, vault.books);
  return {
    'rules:propose': ({ mode, transactionId, category }) => rules().propose(mode, transactionId, category),
    'rules:preview': (change) => rules().preview(change),
    'rules:save': (change) => rules().save(change),
    'rules:forget': ({ mode, ruleId }) => rules().forget(mode, ruleId),
    'review:queue': async ({ mode, skipped }) => reviewQueue(await vault.books.snapshot(mode), skipped),
    'review:decide': ({ mode, key, category }) => rules().decide(mode, key, category),
  };
}
