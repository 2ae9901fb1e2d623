import { z } from 'zod';
import type { PageElement } from '../page-state.ts';

/** What a control was like, by which to know it again. */
export const markSchema = z.object({
  role: z.string(),
  name: z.string().optional(),
  label: z.string().optional(),
  nameAttribute: z.string().optional(),
  idAttribute: z.string().optional(),
  placeholder: z.string().optional(),
});
export type Mark = z.infer<typeof markSchema>;

export const siteProfileSchema = z.object({
  /** For each page meaning, the controls to press to get there. */
  routes: z.record(z.string(), z.array(markSchema)),
  /** By "page.meaning". */
  controls: z.record(z.string(), markSchema),
});
export type SiteProfile = z.infer<typeof siteProfileSchema>;

/** Only a profile that ships with FinPilot is trusted to loosen the gate. Nothing learned has these parts. */
export interface ShippedProfile extends SiteProfile {
  recognises(url: URL, application: string): boolean;
  /** Requests other than GETs that move nothing. */
  reads: { method: string; path: string }[];
  /** A submit that leads only to a review. */
  reviewSubmit: Mark;
}

export interface Located {
  element: PageElement;
  /** Which of its traits found it. */
  by: string;
}

export function markOf(element: PageElement): Mark {
  const { name, id, placeholder } = element.attributes;
  return {
    role: element.role,
    name: element.name,
    label: element.label,
    nameAttribute: name,
    idAttribute: id,
    placeholder,
  };
}

const TRAITS: [by: string, wanted: keyof Mark][] = [
  ['role and name', 'name'],
  ['label', 'label'],
  ['name attribute', 'nameAttribute'],
  ['id attribute', 'idAttribute'],
  ['placeholder', 'placeholder'],
];

/** The one element that answers to the mark. A trait that several share settles nothing, but narrows the field. */
export function locate(mark: Mark, elements: PageElement[]): Located | undefined {
  let candidates = elements.filter((element) => element.role === mark.role);
  for (const [by, trait] of TRAITS) {
    const alike = mark[trait] ? candidates.filter((element) => markOf(element)[trait] === mark[trait]) : [];
    const [element] = alike;
    const oneLink = element?.href !== '' && alike.every((other) => other.href === element?.href);
    if (element && (alike.length === 1 || oneLink)) return { element, by };
    if (element) candidates = alike;
  }
  return undefined;
}
