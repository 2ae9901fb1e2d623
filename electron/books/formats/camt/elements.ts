import { Parser } from 'htmlparser2';
import { StatementError } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import { plainText } from '../../../../shared/text.ts';

export interface XmlElement {
  /** Without its namespace. */
  name: string;
  line: number;
  /** Its own end tag was found. */
  closed: boolean;
  /** The `Ccy` attribute, which is the only one that CAMT has. */
  currency: string | undefined;
  text: string;
  children: XmlElement[];
}

const MAX_DEPTH = 64;

/** The outermost elements with one of these names. Entities that a document declares are not expanded. */
export function elementsNamed(xml: string, names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const open: (XmlElement | undefined)[] = [];
  let line = 1;
  let lineEnd = xml.indexOf('\n');
  const parser = new Parser(
    {
      onopentag(tag, { Ccy }): void {
        if (open.length > MAX_DEPTH) throw new StatementError(t`This XML file is damaged: its tags are not closed.`);
        for (; lineEnd >= 0 && lineEnd < parser.startIndex; line++) lineEnd = xml.indexOf('\n', lineEnd + 1);
        const name = tag.slice(tag.indexOf(':') + 1);
        const siblings = open.at(-1)?.children ?? (names.includes(name) ? found : undefined);
        siblings?.push({ name, line, closed: false, currency: Ccy, text: '', children: [] });
        open.push(siblings?.at(-1));
      },
      ontext(text): void {
        const element = open.at(-1);
        if (element?.children.length === 0) element.text += text;
      },
      onclosetag(_, implied): void {
        const element = open.pop();
        if (element) element.closed = !implied;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return found;
}

/** The elements at a path such as "Acct/Id/IBAN". */
export function allAt(parent: XmlElement, path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
      [parent],
    );
}

/** The text at the first of these paths that has any. */
export function textAt(parent: XmlElement, ...paths: string[]): string | undefined {
  for (const path of paths) {
    const text = plainText(allAt(parent, path)[0]?.text ?? '');
    if (text) return text;
  }
  return undefined;
}
