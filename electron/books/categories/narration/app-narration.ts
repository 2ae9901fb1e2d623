// Google Pay, PhonePe and Paytm write a sentence, such as "Paid to Sharma Kirana", where a bank writes fields.
import type { BuiltInCategory } from '../../../../shared/books/categories.ts';
import { isBusiness } from './names.ts';
import { merchantNamed, type Merchant } from './merchants.ts';
import { readNarration, type Narration } from './narration.ts';
import { wordsOf } from './phrases.ts';

const OPENING =
  /^(?:(?:money|cashback|refund|(?:automatic )?payments?|bill|mobile|auto ?pay)\s+)*(?:(?:paid|sent|received|transfer(?:red)?|recharged?|purchase)\s+)?(?:(?:to|from|of|for|at)\b|-)\s*|^(?:mobile )?recharged?\s+|^(?:bill )?paid\s+/i;
/** What follows the name. */
const DETAILS =
  /\s(?:UPI (?:Transaction |Txn )?(?:ID|Ref)|(?:Transaction|Txn|Order) ID|UTR|(?:Paid|Debited) (?:by|from)|(?:Paid|Credited) to|Notes?:|Tags?:)/i;
const NOTE = /\sNotes?:\s*(.*?)(?=\sTags?:|$)/i;
/** What is paid from these is listed by the app, and not by the bank. */
const TOP_UP = /^(?=.*\b(?:top[ -]?up|add(?:ed)?|load(?:ed)?)\b).*\b(UPI Lite|wallet)\b|^(?:paid to )?(UPI Lite)$/i;
const TO_SELF = /^(?:self[ -]transfer|(?:money )?(?:transfer(?:red)?|sent) to (?:self|own|my)\b)/i;

const VAGUE = new Set<BuiltInCategory>(['other', 'people', 'other-income']);
const NAMELESS = /^(?:Unnamed$|UPI (?!Lite$)|Account XX)/;

const sentenceOf = (description: string): string => description.split(DETAILS, 1)[0]?.trim() ?? '';

/** Money that only moved to another of the user's accounts, or to the app's own balance. */
export function appTransfer(description: string): Merchant | undefined {
  const sentence = sentenceOf(description);
  if (TO_SELF.test(sentence)) return { name: 'Own account', category: 'transfer' };
  if (!TOP_UP.test(sentence)) return undefined;
  return { name: /UPI Lite/i.test(sentence) ? 'UPI Lite' : 'Wallet', category: 'transfer' };
}

export function readAppNarration(description: string): Narration {
  const sentence = sentenceOf(description);
  const opening = OPENING.exec(sentence)?.[0] ?? '';
  // A phone's or a meter's number may be cut short or masked.
  const name = sentence.slice(opening.length).replace(/\s\+?\d[\d\sxX*•]*(?:…|\.{3})?$/, '');
  const narration = readNarration(`UPI/DR/${name}/${NOTE.exec(description)?.[1] ?? ''}`);
  if (/recharge/i.test(opening)) narration.notes.push(['RECHARGE']);
  return { ...narration, text: ` ${wordsOf(opening).join(' ')}${narration.text}` };
}

interface Naming {
  merchant: string;
  category: BuiltInCategory;
}

/** For a payment that both list. The app has the whole name, and the bank may have the UPI id and the payer's note. */
export function betterNaming(bank: Naming, app: Naming): Naming {
  if (app.category === 'transfer') return app;
  const isListed = ({ merchant }: Naming): boolean => merchantNamed(wordsOf(merchant)) !== undefined;
  if (NAMELESS.test(app.merchant) || (isListed(bank) && !isListed(app) && bank.category !== 'other')) return bank;
  const merchant = !isListed(app) && bank.merchant.startsWith(app.merchant) ? bank.merchant : app.merchant;
  const knowsMore = VAGUE.has(app.category)
    ? bank.category === 'people' && (isListed(app) || isBusiness(wordsOf(app.merchant)))
    : VAGUE.has(bank.category) || (isListed(app) && !isListed(bank));
  return { merchant, category: knowsMore ? app.category : bank.category };
}
