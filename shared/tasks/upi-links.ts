// Reads and writes upi://pay links. A stranger wrote each one, so all but its id and its amount is only text to show.
import { t } from '../language.ts';
import { parseDecimal } from '../money.ts';
import type { UpiLink } from './requests.ts';
import { plainText } from '../text.ts';
import { isUpiId } from '../text/upi-ids.ts';

const MAX_LINK_LENGTH = 2000;
const MAX_TEXT_LENGTH = 80;
const LINK = /\bupi:\/\/(?:[^\n]*&[a-z]+=)?\S*/i;
const ENDS_IN_TEXT = /[?&](?:pn|tn)=[^&]*$/i;

/** The link as it stands in a message. Many QRs leave the spaces in a name or a note as they are. */
export function findUpiLink(message: string): string | undefined {
  const found = LINK.exec(message);
  if (!found) return undefined;
  const isBare = found.index === 0 && ENDS_IN_TEXT.test(found[0]);
  return isBare ? message.split('\n')[0] : found[0].replace(/[.,;!?)”"'>]{1,4}$/, '');
}

function shown(text: string | undefined): string | undefined {
  const letters = Array.from(plainText(text ?? ''));
  return letters.slice(0, MAX_TEXT_LENGTH).join('') + (letters.length > MAX_TEXT_LENGTH ? '…' : '') || undefined;
}

/** The link's values, or a sentence that says what is wrong with it. */
export function readUpiLink(link: string): UpiLink | { problem: string } {
  if (link.length > MAX_LINK_LENGTH) return { problem: t`A UPI link can have at most ${MAX_LINK_LENGTH} characters.` };
  const [, action = '', query = ''] = /^upi:\/\/([^?]*)\??(.*)$/is.exec(link) ?? [];
  if (!/^pay\/?$/i.test(action))
    return { problem: t`That UPI link is not for a single payment. It may set up a mandate, which I do not do.` };
  const fields = Array.from(new URLSearchParams(query.replaceAll('&amp;', '&')));
  const all = (key: string): string[] => [
    ...new Set(fields.flatMap(([name, value]) => (name.toLowerCase() === key && value.trim()) || [])),
  ];
  if (all('pa').length > 1 || all('am').length > 1 || all('cu').length > 1)
    return { problem: t`That UPI link gives more than one payee or amount.` };
  const [[id], [amount = '0'], [currency = 'INR']] = [all('pa'), all('am'), all('cu')];
  if (id === undefined) return { problem: t`That UPI link does not say who is to be paid.` };
  if (!isUpiId(id)) return { problem: t`The payee in that link is not a UPI id, such as name@bank.` };
  if (currency.toUpperCase() !== 'INR') return { problem: t`That UPI link is not in rupees.` };
  const minor = /^\d{1,12}(?:\.\d+)?$/.test(amount) ? parseDecimal(amount, 2) : undefined;
  if (minor === undefined) return { problem: t`The amount in that UPI link is not a sum of rupees and paise.` };
  const values = {
    id: id.toLowerCase(),
    name: shown(all('pn')[0]),
    note: shown(all('tn')[0]),
    // A shop's standing QR gives no amount, or zero.
    minor: minor || undefined,
    merchantCode: all('mc').find((code) => /^\d{4}$/.test(code)),
    order: all('tr').find((order) => /^[\w.-]{1,35}$/.test(order)),
  };
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as UpiLink;
}

/** Written afresh from checked values, so that nothing else in a stranger's link reaches the phone. */
export function writeUpiLink({ id, name, note, minor, merchantCode, order }: UpiLink): string {
  const am = minor === undefined ? undefined : (minor / 100).toFixed(2);
  const rest = Object.entries({ pn: name ?? id, am, cu: 'INR', tn: note, mc: merchantCode, tr: order }).flatMap(
    ([key, value]) => (value ? `&${key}=${encodeURIComponent(value.toWellFormed())}` : []),
  );
  return `upi://pay?pa=${id}${rest.join('')}`;
}
