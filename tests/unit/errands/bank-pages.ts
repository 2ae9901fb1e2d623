import type { PageElement, ElementRole } from '../../../electron/bank/page/page-state.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { control } from '../bank/pages.ts';

export const ORIGIN = 'https://bank.test';

export const errand = (goal: string, rupees?: number, extras?: Request['extras']) =>
  ({ type: 'ERRAND', goal, extras, amount: rupees && { kind: 'exact', minor: rupees * 100 } }) as Request;

export const link = (name: string, path: string, more: Partial<PageElement> = {}) =>
  control('link', name, { href: new URL(path, ORIGIN).href, ...more });

export const menuLink = (name: string, path: string) => link(name, path, { inMenu: true });

export const field = (role: ElementRole, name: string, more: Partial<PageElement> = {}) =>
  control(role, name, { form: 'form', ...more });

export const submit = (name: string) => field('button', name, { submits: true });

export const dropDown = (name: string, labels: string[], chosen?: string) =>
  field('select', name, {
    value: chosen ?? '',
    options: labels.map((label) => ({ id: label, label, value: label, selected: label === chosen })),
  });
