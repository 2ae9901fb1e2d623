import type { html } from 'hono/html';
import { groupedRupees } from '../core/amounts.ts';
import { lastFour } from '../core/identity.ts';
import type { PageFaults } from '../core/faults/page-faults.ts';

export type Markup = ReturnType<typeof html>;
/** A form's fields as they were sent. */
export type Posted = Partial<Record<string, string>>;
export type Option = [code: string, text: string];
export type Row = [label: string, value: string];

/** A page before a front end's layout is put around it. */
export interface Screen {
  title: string;
  content: Markup;
  error?: string;
  faults?: PageFaults;
  signedOut?: boolean;
}

export function rs(minor: number): string {
  return `Rs. ${groupedRupees(minor)}`;
}

export function accountText(name: string, number: string): string {
  return `${name} - XX${lastFour(number)}`;
}
