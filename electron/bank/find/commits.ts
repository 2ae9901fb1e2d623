import { captionOf, type PageElement } from '../page/page-state.ts';
import { sumsIn } from '../read/text/figures-in-text.ts';

const VERB =
  /\b(pay|buy|sell|send|transfer|remit|purchase|invest|recharge|redeem|withdraw|donate|roll ?over|save|update|add|submit|order|apply(?! filters?\b)|book)\b/i;
const FINAL =
  /\b(now|confirm|authori[sz]e|approve|agree|accept|complete|place|execute|finali[sz]e|instant(ly)?|1-click|one[- ]click)\b/i;
const DESTRUCTIVE = /\b(delete|remove|block|deactivate|terminate)\b|\bclose \w/i;
const BARE_VERB = new RegExp(`^\\W*(${VERB.source}|yes|ok)\\W*$`, 'i');

/** Whether pressing this, even before anything is filled in, might do something irreversible. */
export function looksLikeCommit(element: PageElement): boolean {
  const caption = captionOf(element);
  if (element.role === 'canvas' || /[?&][^=&]*(amount|amt)[^=&]*=[^&]*[1-9]/i.test(element.href)) return true;
  if (DESTRUCTIVE.test(caption) || FINAL.test(caption))
    return !(element.inMenu && element.href !== '' && !/\bnow\b/i.test(caption));
  // "Close" leaves a receipt, but beside an account or a deposit it may close that.
  if (/^\W*close\W*$/i.test(caption))
    return !/^https?:\/\/[^/]+\/[a-z/_-]*$/i.test(element.href) || /close/i.test(element.href);
  if (element.inMenu || element.role === 'tab') return false;
  // A button with no words, such as an arrow, can be anything.
  if (element.submits && !/\p{L}{2}/u.test(element.name)) return true;
  if (!VERB.test(caption) && !BARE_VERB.test(caption)) return false;
  const priced = sumsIn(`${caption} ${element.row}`.replace(/[\d,.]+\s?(\/|per )\s?(g|gm|gram)\b/gi, '')).length > 0;
  // "Transfer" on a dashboard opens a form, even beside the balance. With no form there is nobody to transfer to.
  const opensForm =
    /^\W*(transfer|send)( (money|funds))?\W*$/i.test(caption) &&
    element.form === '' &&
    (!priced || /\bbalance\b/i.test(element.row));
  if (opensForm && !element.submits) return false;
  if (element.href !== '') return priced && (BARE_VERB.test(caption) || sumsIn(caption).length > 0);
  return (
    priced || element.submits || BARE_VERB.test(caption) || (element.form !== '' && !/\b(add|new)\b/i.test(caption))
  );
}
