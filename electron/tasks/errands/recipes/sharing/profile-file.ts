// The file in which a bank's profile passes from one customer to another. It has no place for a value, an origin or
// anything that only a shipped profile may say, and a file with anything else in it is refused whole.
import { z } from 'zod';
import { bankText } from '../../../../../shared/banks/bank-text.ts';
import { MAX_PROFILE_BYTES } from '../../../../../shared/banks/sharing.ts';
import { registeredDomain } from '../../../../../shared/banks/site-origins.ts';
import type { Site } from '../../../../../shared/banks/sites.ts';
import { t } from '../../../../../shared/language.ts';
import { hasHiddenCharacters, plainText } from '../../../../../shared/text.ts';
import { FIELDS, PAGES } from '../../../../bank/find/vocabulary.ts';
import { workflowFor } from '../../../catalogue.ts';
import { keyOf, MAX_RECIPES, MAX_STEPS, requestOf, slotSchema, type Recipe } from '../recipe.ts';

export const FORMAT = 'finpilot-bank-profile';
export const VERSION = 1;
export const MAX_LINKS = 8;
const MAX_TEXT_LENGTH = 200;
const MAX_PLACE = 20;

/** Whether the text has no digits in any script, no email or web address, and no invisible characters. */
export function isShareable(text: string): boolean {
  const isBarred = /[\p{N}\p{Cc}@]|\/\/|\bwww\.|\.(com|in|net|org)\b/iu.test(text + text.normalize('NFKC'));
  return text.length <= MAX_TEXT_LENGTH && !isBarred && !hasHiddenCharacters(text);
}

const words = z
  .string()
  .max(MAX_TEXT_LENGTH)
  .refine(isShareable, { error: () => t`has a number, an address or a hidden character in it` });
const flag = z.literal(true).optional();
const place = z.int().min(0).max(MAX_PLACE);

export const roleSchema = z.enum([
  'button',
  'link',
  'tab',
  'textbox',
  'select',
  'combobox',
  'option',
  'radio',
  'checkbox',
  'canvas',
]);

const markSchema = z
  .strictObject({
    name: words,
    label: words,
    nameAttribute: words,
    idAttribute: words,
    placeholder: words,
    section: words,
  })
  .partial()
  .extend({ role: roleSchema });
export type SharedMark = z.infer<typeof markSchema>;

export const pathSchema = words.regex(/^\/(?![/\\])/, { error: () => t`is not a path within the bank’s site` });

const stepSchema = z.discriminatedUnion(
  'do',
  [
    z.strictObject({
      do: z.literal('click'),
      mark: markSchema,
      path: pathSchema.optional(),
      via: z.array(markSchema).max(MAX_LINKS).optional(),
      slot: slotSchema.optional(),
      kin: words.optional(),
      /** The item of a list is told by its row, and not by the control's own words. */
      inRow: flag,
      menu: flag,
      writes: flag,
      sends: flag,
    }),
    z.strictObject({ do: z.literal('key'), mark: markSchema, sends: flag }),
    z.strictObject({
      do: z.enum(['type', 'select', 'ask', 'secret']),
      mark: markSchema,
      nth: place.optional(),
      amount: flag,
      slot: slotSchema.optional(),
      between: z.tuple([words, words]).optional(),
    }),
  ],
  { error: () => t`is not a step that a shared profile may have` },
);
export type SharedStep = z.infer<typeof stepSchema>;

function takesOver(serves: NonNullable<Recipe['serves']>): boolean {
  const request = requestOf({ goal: '', serves });
  if (!request || request.type === 'ERRAND' || request.type === 'SPENDING') return false;
  const { nodes, change } = workflowFor(request);
  return change !== undefined && Object.hasOwn(nodes, serves.node) && nodes[serves.node]?.do !== 'records-before';
}

export const sharedRecipeSchema = z
  .strictObject({
    errand: words.regex(/\p{L}{2}/u, { error: () => t`is not a name` }).optional(),
    serves: z
      .strictObject({ job: words, node: words, page: place })
      .refine(takesOver, { error: () => t`is not a workflow that this FinPilot has` })
      .optional(),
    steps: z.array(stepSchema).min(1).max(MAX_STEPS),
  })
  .refine(({ errand, serves }) => (errand === undefined) !== !serves, {
    error: () => t`must name either an errand or a workflow`,
  });
export type SharedRecipe = z.infer<typeof sharedRecipeSchema>;

const PAGE_KEYS = Object.keys(PAGES);
/** A review's button is left out: it is accepted only from this user, or from a recipe after a further question. */
export const CONTROL_KEYS = PAGE_KEYS.flatMap((page) =>
  [...Object.keys(FIELDS).filter((field) => field !== 'username'), 'submit', 'next'].map((key) => `${page}.${key}`),
);

function keyOfShared({ errand = '', serves }: SharedRecipe): string {
  return keyOf({ goal: errand, serves, on: '', plan: [], steps: [] });
}

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int(), bank: z.string() });

const fileSchema = z.strictObject({
  ...headSchema.shape,
  routes: z.partialRecord(z.enum(PAGE_KEYS), z.array(markSchema).min(1).max(MAX_LINKS)),
  controls: z.partialRecord(z.enum(CONTROL_KEYS), markSchema),
  recipes: z
    .array(sharedRecipeSchema)
    .max(MAX_RECIPES)
    .refine((all) => new Set(all.map(keyOfShared)).size === all.length, { error: () => t`has two for the same thing` }),
});

export interface ProfileFile extends z.infer<typeof headSchema> {
  routes: Record<string, SharedMark[]>;
  controls: Record<string, SharedMark>;
  recipes: SharedRecipe[];
}

/** What two customers' addresses for one bank have in common. A site on this computer has only its host. */
export function bankOf({ url }: Site): string {
  const { hostname } = new URL(url);
  return registeredDomain(hostname) ?? hostname;
}

/** A stranger's words, short enough and plain enough to be put in a message. */
function quoted(text: string): string {
  const plain = plainText(text);
  return `“${plain.length > 40 ? `${plain.slice(0, 40)}…` : plain}”`;
}

function faultOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return t`has ${quoted(issue.keys[0] ?? '')}, which a shared profile may not`;
  if (issue.code === 'too_big') return t`is over the limit of ${String(issue.maximum)}`;
  if (issue.code === 'too_small' && issue.origin === 'array') return t`is empty`;
  return ['custom', 'invalid_format', 'invalid_union'].includes(issue.code) ? issue.message : t`is missing or wrong`;
}

function placeOf(path: PropertyKey[]): string {
  const parts = path.map((part) => (typeof part === 'number' ? t`no. ${String(part + 1)}` : plainText(String(part))));
  return parts.length === 0 ? t`it|file` : parts.map((part) => part.slice(0, 40)).join(' › ');
}

export function tooLarge(): Error {
  return new Error(t`This file is over ${MAX_PROFILE_BYTES / 1024} KB, which is too large for a bank’s profile.`);
}

/** Throws an Error whose message tells the user what is wrong with the file. */
export function readProfileFile(text: string, site: Site): ProfileFile {
  if (Buffer.byteLength(text) > MAX_PROFILE_BYTES) throw tooLarge();
  if (text.trim() === '') throw new Error(t`This file is empty.`);
  const notOne = t`This is not a bank’s profile. Choose a file that FinPilot saved with “Export a profile”.`;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    const damaged = t`This profile is damaged or cut short. Ask for the file again.`;
    throw new Error(text.includes(FORMAT) ? damaged : notOne, { cause });
  }

  const head = headSchema.pick({ format: true }).loose().safeParse(json).data;
  if (!head) throw new Error(notOne);
  if (typeof head.version === 'number' && head.version > VERSION)
    throw new Error(t`This profile was saved by a newer FinPilot. Update FinPilot, then import it.`);
  if (typeof head.bank === 'string' && head.bank !== bankOf(site))
    throw new Error(t`This profile is for ${quoted(head.bank)}, and ${bankText(site.name)} is at “${bankOf(site)}”.`);

  const { data, error } = fileSchema.safeParse(json);
  const [issue] = error?.issues ?? [];
  if (issue) throw new Error(t`This profile cannot be trusted: ${placeOf(issue.path)} ${faultOf(issue)}.`);
  return data as ProfileFile;
}
