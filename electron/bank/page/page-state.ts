export type ElementRole =
  | 'button'
  | 'link'
  | 'tab'
  | 'textbox'
  | 'select'
  /** A custom drop-down or an autocomplete, whose options appear only once it is opened. */
  | 'combobox'
  | 'option'
  | 'radio'
  | 'checkbox'
  | 'canvas';

export interface ElementBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PagePoint {
  x: number;
  y: number;
}

export interface Option {
  id: string;
  label: string;
  value: string;
  selected: boolean;
}

/** Where in a row of a table or list something stands. */
export interface Place {
  /** Shared by all that is in that row, within one reading of the page. */
  row: string;
  /** In a table. */
  column?: number;
}

/** Something visible that can be acted on. */
export interface PageElement {
  /** Unique on the page, and stable for as long as the element lives. */
  id: string;
  role: ElementRole;
  /** The accessible name, which may be missing or wrong. */
  name: string;
  /** The text that a person would take for its label. */
  label: string;
  /** The heading or legend that it stands under. */
  section: string;
  /** For a control in a row of a list or table, that row's text. */
  row: string;
  attributes: {
    name: string;
    id: string;
    placeholder: string;
    type: string;
    classes: string;
    inputMode?: string;
    maxLength?: string;
  };
  /** Empty for a secret. */
  value: string;
  options: Option[];
  /** For a secret: whether it has been entered. */
  checked: boolean;
  disabled: boolean;
  /** A drop-down that is open. */
  expanded?: boolean;
  /** It shows more of the page and goes nowhere: a menu's group, a hamburger, a row's three dots, a folded panel. */
  unfolds?: boolean;
  /** The names of the items that are folded away under it, where the page has built them already. */
  holds?: string[];
  /** Its markup says that a click opens it, so resting the pointer on it is no use. */
  clickOpens?: boolean;
  /** A link to a site that is not the bank's. */
  elsewhere?: boolean;
  /** A field that cannot be typed in, though a calendar or a look-up may fill it. It counts as `disabled` too. */
  readOnly?: boolean;
  /** Where to click, as fractions of its size, if not in the middle. */
  point?: PagePoint;
  /** For a button with no name, or one that is listed only because it was pointed at: a digest of how it is drawn. */
  look?: string;
  /** A digest of the script or the address that its markup names, which outlasts a change of its words. */
  runs?: string;
  required: boolean;
  secret: 'password' | 'otp' | null;
  /** Elements that belong to one form share this. */
  form: string;
  submits: boolean;
  href: string;
  inMenu: boolean;
  /** In the coordinates of its own frame. */
  box: ElementBox;
  frame: string;
  /** How many blocks of the page's text come before it. */
  after?: number;
  place?: Place;
}

export interface TextBlock {
  text: string;
  /** `cell` is part of a table with headings; `control` is the text of a button, link or form label. */
  kind: 'heading' | 'alert' | 'text' | 'cell' | 'control';
  place?: Place;
  /** How many elements hold both this block and the one before it. The more, the closer the two belong together. */
  nesting?: number;
  /** While the user is pointing: the run of its text that they pointed at. */
  pointed?: string;
}

/** No more of one table is read. */
export const MAX_TABLE_ROWS = 500;

/** A table, or a list of like rows, which has no headings. */
export interface PageTable {
  title: string;
  headings: string[];
  rows: string[][];
}

/** What one frame holds. */
export interface FrameState {
  elements: PageElement[];
  /** In reading order, without menu items. */
  text: TextBlock[];
  tables: PageTable[];
  busy: boolean;
  /** A layer covers the page, and only what is on it has been read. */
  covered?: boolean;
  /** The page's `application-name`, by which a shipped profile knows its site. */
  application: string;
}

export interface PageDialog {
  kind: 'alert' | 'confirm' | 'prompt' | 'beforeunload';
  message: string;
}

/** All that a workflow sees of the bank. It never holds a password, a PIN or an OTP. */
export interface PageState extends FrameState {
  url: string;
  /** While one is open nothing else can be read, and the rest is empty. */
  dialog: PageDialog | null;
}

export function isField(element: PageElement): boolean {
  return ['textbox', 'select', 'combobox', 'radio', 'checkbox'].includes(element.role);
}

export function isPressable(element: PageElement): boolean {
  return ['button', 'link', 'tab', 'option', 'canvas'].includes(element.role);
}

/** What to call an element when speaking of it. */
export function captionOf(element: PageElement): string {
  const first = isField(element) ? [element.label, element.name] : [element.name, element.label];
  return (
    [...first, element.attributes.placeholder, element.attributes.name].find(Boolean) ??
    (element.role === 'canvas' ? 'the drawn button' : `an unnamed ${element.role}`)
  );
}
