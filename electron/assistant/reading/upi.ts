// A UPI link, or an id with an amount, says all that a payment needs, so exact code reads it without the classifier.
import { t } from '../../../shared/language.ts';
import type { Request, UpiLink } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import { isUpiId } from '../../../shared/text/upi-ids.ts';
import { findUpiLink, readUpiLink } from '../../../shared/tasks/upi-links.ts';
import { consistsOf, phrases } from './phrases.ts';
import type { Reply } from './replies.ts';
import { tokenize } from './tokens.ts';
import type { Understanding } from './understanding.ts';
import { readAmount } from './values/amounts.ts';
import { given } from './values/requests.ts';

const PLAIN_WORDS = phrases('please, pay, send, to, this, upi, id, link, qr');
/** More words beside a link are likelier someone else's message than the user's order. */
const MAX_WORDS_BESIDE = 14;

function refusal(problem: string): Reply {
  return { kind: 'reply', topic: 'unsupported', problem: phrase(problem, t`I have started nothing.`) };
}

/** "priya@okaxis 500", "₹500 to priya@okaxis", or the id by itself. */
function bareOrder(text: string): Understanding | undefined {
  const tokens = text.includes('@') ? tokenize(text) : [];
  const [id, another] = tokens.filter(({ kind }) => kind === 'handle');
  if (!id || another || !isUpiId(id.text)) return undefined;
  const { amount, figures, rest } = readAmount(tokens, false);
  const others = rest.filter(({ kind }) => kind !== 'handle');
  if ((figures.length > 0 && amount?.kind !== 'exact') || !consistsOf(others, PLAIN_WORDS)) return undefined;
  return { kind: 'requests', requests: [given<Request>({ type: 'TRANSFER', payee: id.word, amount })] };
}

function requestsIn(read: Understanding): Request[] {
  if (read.kind === 'requests') return read.requests;
  return read.kind === 'reply' && read.schedule ? [read.schedule.request] : [];
}

/** An amount in the user's own words outranks the link's. */
function withLink(request: Request, upiLink: UpiLink): Request {
  const { minor } = upiLink;
  const amount = request.amount ?? (minor === undefined ? undefined : { kind: 'exact', minor, currency: 'INR' });
  return given<Request>({ ...request, amount, upiLink });
}

function linkOrder(text: string, link: string, read: (words: string) => Understanding): Understanding {
  const values = readUpiLink(link);
  const words = text.replace(link, 'problem' in values ? 'someone@upi' : values.id);
  const said = bareOrder(words) ?? read(words);
  if (said.kind === 'reply' && (said.topic === 'fraud' || said.topic === 'negated')) return said;
  if ('problem' in values) return refusal(values.problem);
  if (findUpiLink(words)) return refusal(t`Send me one UPI link at a time.`);
  const [request, another] = requestsIn(said);
  if (
    request?.type !== 'TRANSFER' ||
    request.payee !== values.id ||
    another ||
    words.split(/\s+/).length > MAX_WORDS_BESIDE
  )
    return refusal(t`To pay that UPI link, send it by itself, or with just the amount.`);
  return said.kind === 'reply' && said.schedule
    ? { ...said, schedule: { ...said.schedule, request: withLink(request, values) } }
    : { kind: 'requests', requests: [withLink(request, values)] };
}

/** `read` is the usual reading, which never sees a link's own text. */
export function withUpi(text: string, read: (words: string) => Understanding): Understanding {
  const link = findUpiLink(text);
  if (link !== undefined) return linkOrder(text, link, read);
  const said = bareOrder(text) ?? read(text);
  // What is left of an id once a card's number in it is masked would be somebody else's.
  const isCutShort = requestsIn(said).some(
    ({ payee = '' }) => isUpiId(payee) && text.toLowerCase().includes(`•${payee}`),
  );
  return isCutShort ? refusal(t`That UPI id holds what looks like a card’s number, which I do not keep.`) : said;
}

/** The message with its link's note in plain words, for the reader of scams. A shop's name tells no story. */
export function withLinkSpeltOut(text: string): string {
  const link = findUpiLink(text);
  if (link === undefined) return text;
  const values = readUpiLink(link);
  return text.replace(link, () => ('problem' in values ? '' : (values.note ?? '')));
}
