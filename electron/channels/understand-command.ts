import { MAX_MESSAGE_LENGTH } from '../../shared/app/conversation.ts';
import { formatGrams, formatMoney, money, type Currency } from '../../shared/money.ts';
import type { Period } from '../../shared/books/questions.ts';
import { REQUEST_TYPES, type Amount, type Request, type Slot } from '../../shared/tasks/requests.ts';
import { countText } from '../../shared/text.ts';
import { decodeStream } from '../../shared/text/encoding.ts';
import { scamIn, underWarning } from '../assistant/reading/scams.ts';
import type { ScheduleDraft } from '../assistant/reading/schedules/draft.ts';
import { understand } from '../assistant/reading/understand.ts';
import type { Understanding } from '../assistant/reading/understanding.ts';

export const TOO_LONG = `The text is longer than ${countText(MAX_MESSAGE_LENGTH)} characters.`;

interface AmountFields {
  amountKind?: Amount['kind'];
  amountMinor?: number;
  currency?: Currency | undefined;
  gramsTenThousandths?: number;
  amountAsOf?: 'last-month' | 'last-time';
}

function missingFrom(request: Request): Slot[] {
  // Each bill that is due brings its own payee and amount.
  if (request.dueBy) return [];
  return (REQUEST_TYPES[request.type].required as Slot[]).filter((slot) => request[slot] === undefined);
}

function amountFields(amount: Amount | undefined): AmountFields {
  if (amount?.kind === 'exact') return { amountKind: 'exact', amountMinor: amount.minor, currency: amount.currency };
  if (amount?.kind === 'grams') return { amountKind: 'grams', gramsTenThousandths: amount.tenThousandths };
  if (amount?.kind === 'as-before') return { amountKind: 'as-before', amountAsOf: amount.when };
  return amount ? { amountKind: amount.kind } : {};
}

function amountText(amount: Amount): string {
  if (amount.kind === 'exact') return formatMoney(money(amount.minor, amount.currency));
  if (amount.kind === 'grams') return formatGrams(amount.tenThousandths);
  if (amount.kind === 'as-before') return `the same as ${amount.when.replace('-', ' ')}`;
  return amount.kind === 'due' ? 'the amount due' : 'the minimum due';
}

function periodText(period: Period | undefined): string | undefined {
  return period && `${period.name} (${period.from} to ${period.to})`;
}

function fieldLines(fields: Record<string, unknown>): string[] {
  return Object.entries(fields).flatMap(([name, value]) =>
    value && typeof value === 'string' ? [`  ${name}: ${value}`] : [],
  );
}

function valueLines({ amount, query, question: _question, ...values }: Partial<Request>): string[] {
  const periods = { period: periodText(query?.period), against: periodText(query?.against) };
  return fieldLines({
    ...values,
    amount: amount && amountText(amount),
    ...query,
    ...periods,
    people: query?.people?.join(', '),
  });
}

function scheduleIn(result: Understanding): ScheduleDraft | undefined {
  return result.kind === 'reply' ? result.schedule : undefined;
}

function scheduleFields({ request: { amount, ...values }, timing, remindOnly, split }: ScheduleDraft): object {
  return { ...values, ...amountFields(amount), remindOnly, timing, split };
}

function fieldsOf(result: Understanding): Record<string, unknown> {
  if (result.kind === 'requests') {
    const requests = result.requests.map((request) => {
      const { type, amount, question: _question, ...values } = request;
      return { type, ...amountFields(amount), ...values, missing: missingFrom(request) };
    });
    return { requests, unsure: result.unsure };
  }
  const { kind, ...details } = result;
  const { amount, ...values } = (result.kind === 'follow-up' ? result.change : undefined) ?? {};
  const change = 'change' in result ? { ...amountFields(amount), ...values } : undefined;
  const draft = scheduleIn(result);
  return { requests: [], topic: kind, ...details, change, schedule: draft && scheduleFields(draft) };
}

/** As in the chat, a stop, a refusal and an emergency are still taken as themselves. */
function isHeldBack(result: Understanding): boolean {
  return result.kind !== 'stop' && !(result.kind === 'reply' && ['fraud', 'negated'].includes(result.topic));
}

/** What a likely scam asks for is `held`, where a program that runs `requests` will not pay it. */
export function understandAsJson(text: string, result: Understanding = understand(text)): string {
  const scam = scamIn(text);
  if (!scam || !isHeldBack(result)) return JSON.stringify({ ...fieldsOf(result), scam });
  const held = result.kind === 'reply' && !result.schedule ? undefined : fieldsOf(underWarning(result, scam));
  return JSON.stringify({ requests: [], topic: 'scam', scam, held });
}

export function understandAsText(text: string, result: Understanding = understand(text)): string {
  const scam = scamIn(text);
  if (!scam) return textOf(result);
  const warning = `It looks like a scam (${scam}).`;
  if (!isHeldBack(result)) return `${textOf(result)}\n${warning}`;
  if (result.kind === 'reply' && !result.schedule) return `No request. ${warning}`;
  return `No request. ${warning} This is held back:\n${textOf(underWarning(result, scam))}`;
}

function textOf(result: Understanding): string {
  if (result.kind === 'requests') {
    const lines = result.requests.flatMap((request) => {
      const { type, ...values } = request;
      return [type, ...valueLines(values), ...fieldLines({ missing: missingFrom(request).join(', ') })];
    });
    return [...lines, ...(result.unsure ? ['Some words were not understood.'] : [])].join('\n');
  }
  const { kind, ...details } = result;
  const draft = scheduleIn(result);
  if (draft) {
    const { type, ...values } = draft.request;
    const what = draft.remindOnly ? 'a reminder of' : 'a schedule for';
    const when = Object.entries<string | number | undefined>(draft.timing).flatMap(([name, value]) =>
      value === undefined ? [] : `${name} ${String(value)}`,
    );
    return [
      `No request (recurring). It is ${what} ${type}.`,
      ...valueLines(values),
      `  timing: ${when.join(', ')}`,
    ].join('\n');
  }
  const heading = `No request (${result.kind === 'reply' ? result.topic : kind}).`;
  const change = result.kind === 'follow-up' ? valueLines(result.change ?? {}) : [];
  return [heading, ...fieldLines({ ...details, topic: undefined, meaning: undefined }), ...change].join('\n');
}

/** The lines of a stream of text. An over-long line comes out cut short, yet still too long, and is never held whole. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const clean = (line: string): string => line.replace(/^\uFEFF/, '').replace(/\r$/, '');
  let pending = '';
  for await (const chunk of decodeStream(chunks)) {
    const lines = (pending + chunk).split('\n');
    pending = (lines.pop() ?? '').slice(0, 2 * MAX_MESSAGE_LENGTH);
    yield* lines.map(clean);
  }
  if (clean(pending) !== '') yield clean(pending);
}
