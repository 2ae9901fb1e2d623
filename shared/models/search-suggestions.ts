import { z } from 'zod';

/** The elements and attributes that can only draw. None of them runs code or loads anything. */
const HTML_TAGS = ['div', 'span', 'a'] as const;
export const SVG_TAGS = ['svg', 'g', 'path', 'circle', 'rect'] as const;
export const ATTRIBUTES = [
  ...['class', 'dir', 'width', 'height', 'viewBox', 'transform', 'opacity'],
  ...['d', 'x', 'y', 'cx', 'cy', 'r', 'rx', 'ry', 'fill', 'fill-rule', 'clip-rule', 'stroke', 'stroke-width'],
];

export const tagSchema = z.enum([...HTML_TAGS, ...SVG_TAGS]);

export function isGoogleAddress(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'https:' && `.${url.hostname}`.endsWith('.google.com');
}

const elementSchema = z.object({
  tag: tagSchema,
  attributes: z
    .record(z.string(), z.string())
    .refine((all) => Object.keys(all).every((one) => ATTRIBUTES.includes(one))),
  /** An index into `links`. */
  link: z.int().min(0).optional(),
  get children(): z.ZodArray<z.ZodUnion<[z.ZodString, typeof elementSchema]>> {
    return z.array(z.union([z.string(), elementSchema]));
  },
});

/** The suggestions that Google's terms require beside a searched answer. They are kept as data, never as HTML. */
export const searchSuggestionsSchema = z.object({
  css: z.string(),
  nodes: z.array(z.union([z.string(), elementSchema])),
  links: z.array(z.string().refine(isGoogleAddress)),
});
export type SearchSuggestions = z.infer<typeof searchSuggestionsSchema>;
export type SuggestionNode = SearchSuggestions['nodes'][number];
