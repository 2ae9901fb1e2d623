import type { PageElement, PageState, ElementRole, TextBlock } from '../../../electron/bank/page/page-state.ts';

export function control(role: ElementRole, name: string, more: Partial<PageElement> = {}): PageElement {
  return {
    id: name,
    role,
    name,
    label: role === 'button' || role === 'link' ? '' : name,
    section: '',
    row: '',
    attributes: { name: '', id: '', placeholder: '', type: '', classes: '' },
    value: '',
    options: [],
    checked: false,
    disabled: false,
    required: false,
    secret: null,
    form: '',
    submits: false,
    href: '',
    inMenu: false,
    box: { x: 0, y: 0, width: 80, height: 20 },
    frame: 'top',
    ...more,
  };
}

/** A line that starts with "# " is a heading, and one with "! " an alert. */
export function page(lines: string[], more: Partial<PageState> = {}): PageState {
  const text = lines.map((line): TextBlock => ({
    text: line.replace(/^[#!] /, ''),
    kind: line.startsWith('# ') ? 'heading' : line.startsWith('! ') ? 'alert' : 'text',
  }));
  return {
    url: 'https://bank.test/',
    dialog: null,
    application: '',
    busy: false,
    elements: [],
    tables: [],
    text,
    ...more,
  };
}
