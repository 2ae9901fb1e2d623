import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import type { Saying } from '../tasks/chat.ts';
import { replyTo } from './replies.ts';

/** Answers a request that needs no bank; undefined for one that does. */
export function fromRecords({ type }: Request): Saying | undefined {
  if (type === 'PLAN') return { text: t`I cannot make a financial plan.` };
  return type === 'SPENDING' ? replyTo('unsupported', 'TRANSACTIONS') : undefined;
}
