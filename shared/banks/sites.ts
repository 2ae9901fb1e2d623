import { z } from 'zod';
import { t } from '../language.ts';
import { plainText } from '../text.ts';
import { modeSchema } from './mode.ts';

/** Sites on loopback are practice. */
export type Mode = z.infer<typeof modeSchema>;

/** The id of the bank that FinPilot starts itself. Its port changes from run to run; any other site's id is its origin. */
export const PRACTICE_SITE_ID = 'practice';

export const siteSchema = z.object({
  id: z.string(),
  mode: modeSchema,
  name: z.string(),
  /** Where the bank view opens. */
  url: z.string(),
  /** Origins besides the url's own that the user has allowed the view to visit. */
  allowedOrigins: z.array(z.string()),
  /** A real bank is read-only until the user turns this on. */
  paymentsOn: z.boolean(),
});
export type Site = z.infer<typeof siteSchema>;

/** One thing that FinPilot has learned about a site, in words for people. */
export interface LearnedItem {
  subject: string;
  detail: string;
}

export const MAX_SITE_NAME_LENGTH = 40;

/** The site under the user's name for it; under its host's, if they gave none. */
export function named(site: Site, typed: string): Site {
  const name = plainText(typed);
  if (name.length > MAX_SITE_NAME_LENGTH) {
    throw new Error(t`A bank’s name can have at most ${String(MAX_SITE_NAME_LENGTH)} characters.`);
  }
  return { ...site, name: name === '' ? new URL(site.url).host : name };
}

export function isLoopback(url: URL): boolean {
  return url.hostname === 'localhost' || url.hostname === '[::1]' || /^127(\.\d{1,3}){3}$/.test(url.hostname);
}

/** Words, where an address would have a dot, a colon or a slash. "S.B.I." has only single letters between its dots. */
export function isNameNotAddress(typed: string): boolean {
  const text = typed.trim();
  return /\p{L}/u.test(text) && text.toLowerCase() !== 'localhost' && !/[:/]|\.[\p{L}\d]{2}/u.test(text);
}

/** Throws an Error whose message tells the user what is wrong with the address. */
export function siteAt(address: string): Site {
  const text = address.trim();
  const url = URL.parse(/^[a-z][a-z\d+.-]*:\/\//i.test(text) ? text : `https://${text}`);
  if (!url || isNameNotAddress(text)) throw new Error(t`“${text}” is not a web address.`);
  if (url.username || url.password) throw new Error(t`A bank’s address must not contain a user name or password.`);
  const practice = isLoopback(url);
  if (url.protocol !== 'https:' && !(practice && url.protocol === 'http:')) {
    throw new Error(t`A bank’s address must start with https:// (http:// is allowed only on this computer).`);
  }
  const mode = practice ? 'practice' : 'real';
  return { id: url.origin, mode, name: url.host, url: url.href, allowedOrigins: [], paymentsOn: practice };
}
