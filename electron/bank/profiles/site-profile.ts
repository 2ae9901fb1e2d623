import { z } from 'zod';
import { currencySchema } from '../../../shared/money.ts';
import type { ElementBox, PageElement, PageState } from '../page/page-state.ts';

/** What a control was like, by which to know it again. */
export const markSchema = z.object({
  role: z.string(),
  name: z.string().optional(),
  label: z.string().optional(),
  nameAttribute: z.string().optional(),
  idAttribute: z.string().optional(),
  placeholder: z.string().optional(),
  section: z.string().optional(),
  /** How it is drawn, for a button that has no name or that the page does not declare. */
  look: z.string().optional(),
  /** Where in a canvas or an icon it was pointed at, as fractions of its size. */
  point: z.object({ x: z.number(), y: z.number() }).optional(),
  /** The user pointed at it, so it stands even where its words suggest something else. */
  shown: z.boolean().optional(),
});
export type Mark = z.infer<typeof markSchema>;

export const siteProfileSchema = z.object({
  /** For each page meaning, the controls to press to get there; null where a search found no such page. */
  routes: z.record(z.string(), z.array(markSchema).nullable()),
  /** By "page.meaning". */
  controls: z.record(z.string(), markSchema),
  currency: currencySchema.optional(),
  /** By what was in question: which figure or list is meant, or which way leads to a record. */
  readings: z.record(z.string(), z.string()).optional(),
});
export type SiteProfile = z.infer<typeof siteProfileSchema>;
export type Ways = Pick<SiteProfile, 'routes' | 'controls'>;

/** Only a profile that ships with FinPilot is trusted to loosen the locks. Nothing learned has these parts. */
export interface ShippedProfile extends SiteProfile {
  recognises(url: URL, application: string): boolean;
  /** Requests other than GETs that move nothing. */
  reads: { method: string; path: string }[];
  /** A submit that leads only to a review. */
  reviewSubmit: Mark;
  /** Whether this is the site's own receipt for something that it has finished. */
  isReceipt(page: PageState): boolean;
}

export interface Located {
  element: PageElement;
  /** Which of its traits found it. */
  by: string;
}

/** A button that names the sum, "Pay ₹500", is the same button for another sum. */
function withoutSums(text: string): string {
  return text.replace(/\s*(?:[₹$€£]|\bRs\.?)\s?[\d,.]+/g, '');
}

export function markOf(element: PageElement): Mark {
  const { role, label, section, point, look, attributes } = element;
  const name = role === 'combobox' && element.name === element.value ? '' : withoutSums(element.name);
  return {
    role,
    name,
    label,
    nameAttribute: attributes.name,
    idAttribute: attributes.id,
    placeholder: attributes.placeholder,
    section,
    point,
    look,
  };
}

/** The looks of all the marks in a profile, or in any part of one. */
export function looksIn(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  return 'look' in part && typeof part.look === 'string' ? [part.look] : Object.values(part).flatMap(looksIn);
}

type Trait = 'name' | 'label' | 'nameAttribute' | 'idAttribute' | 'placeholder';

const TRAITS: [by: string, wanted: Trait][] = [
  ['role and name', 'name'],
  ['label', 'label'],
  ['name attribute', 'nameAttribute'],
  ['id attribute', 'idAttribute'],
  ['placeholder', 'placeholder'],
];

/** Links to one address, or the radio buttons of one group, are one control. */
function single(alike: PageElement[]): PageElement | undefined {
  const [first] = alike;
  const same = (other: PageElement): boolean =>
    first?.role === 'radio'
      ? other.attributes.name === first.attributes.name
      : other.href !== '' && other.href === first?.href;
  return alike.length === 1 || alike.every(same) ? first : undefined;
}

function overlaps(a: ElementBox, b: ElementBox): boolean {
  const [x, y] = [a.x + a.width / 2, a.y + a.height / 2];
  return x >= b.x && x <= b.x + b.width && y >= b.y && y <= b.y + b.height && Math.abs(a.width - b.width) <= 4;
}

/**
 * The one element that answers to the mark. A trait that several share settles nothing, but narrows the field. `place`
 * is where it was a moment ago, the last resort when a page has been drawn afresh.
 */
export function locate(mark: Mark, elements: PageElement[], place?: ElementBox): Located | undefined {
  const found = (element: PageElement | undefined, by: string): Located | undefined =>
    element && { element: { ...element, point: mark.point }, by };
  let candidates = elements.filter((element) => element.role === mark.role);
  let narrowed = !TRAITS.some(([, trait]) => mark[trait]);
  if (mark.look && narrowed) {
    const alike = candidates.filter((element) => element.look === mark.look);
    // An icon has only its look, and another icon under the same heading is another button.
    if (mark.role !== 'canvas') candidates = alike;
    if (single(alike)) return found(single(alike), 'look');
  }
  for (const [by, trait] of TRAITS) {
    const alike = mark[trait] ? candidates.filter((element) => markOf(element)[trait] === mark[trait]) : [];
    if (single(alike)) return found(single(alike), by);
    if (alike.length > 0) [candidates, narrowed] = [alike, true];
  }
  const inSection = narrowed ? candidates.filter((element) => element.section === mark.section) : [];
  const worded =
    mark.name && !narrowed
      ? elements.filter((element) => element.label === '' && markOf(element).name === mark.name)
      : [];
  return (
    found(single(inSection), 'heading') ??
    found(single(worded), 'text') ??
    found(place && single(candidates.filter((element) => overlaps(place, element.box))), 'coordinates')
  );
}
