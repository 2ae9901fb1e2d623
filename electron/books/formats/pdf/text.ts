import nodeModule from 'node:module';
import { inflateSync } from 'node:zlib';
import type * as PdfJs from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Doubt, StatementError } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import { sumBy } from '../../../../shared/sums.ts';
import { type PdfLine, linesOf, type Piece } from './lines.ts';
import { isOverLimit, MAX_UNPACKED_BYTES, unpacksTooFar } from '../limits.ts';

/** Ten years of a busy account fill about 400. */
const MAX_PAGES = 1000;
const MAX_PIECES_ON_A_PAGE = 50_000;
/** A scan may carry a scanner's stamp or a page number as text, and no more. */
const FEWEST_CHARACTERS = 40;

export interface PdfText {
  pages: PdfLine[][];
  /** The pages, counted from 1, that hold pictures or nothing. */
  withoutText: number[];
}

/** The lines of text on each page. Nothing is drawn, run or fetched. */
export async function pdfText(
  bytes: Uint8Array,
  password?: string,
  onProgress?: (fraction: number) => void,
): Promise<PdfText | Doubt> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // PDF.js would show what is left of a download that was cut short.
  if (!file.subarray(-65_536).includes('%%EOF')) throw damaged();
  checkUnpackedSize(file);

  const pdfJs = await (loading ??= loadPdfJs());
  const task = pdfJs.getDocument({
    data: new Uint8Array(bytes), // a copy, since PDF.js takes the buffer away
    password,
    stopAtErrors: true,
    verbosity: pdfJs.VerbosityLevel.ERRORS,
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: false,
    useWasm: false,
  });
  try {
    const document = await task.promise.catch(passwordDoubt(password));
    if ('kind' in document) return document;
    if (document.numPages > MAX_PAGES) {
      throw new StatementError(
        t`This PDF has ${String(document.numPages)} pages, and the limit is ${String(MAX_PAGES)}. Download a shorter period, or a CSV.`,
      );
    }
    const text: PdfText = { pages: [], withoutText: [] };
    for (let number = 1; number <= document.numPages; number++) {
      const pieces = await piecesOf(await document.getPage(number));
      if (sumBy(pieces, (piece) => piece.text.length) < FEWEST_CHARACTERS) text.withoutText.push(number);
      text.pages.push(linesOf(pieces, number));
      onProgress?.(number / document.numPages);
    }
    return text;
  } catch (error) {
    throw error instanceof StatementError ? error : damaged(error);
  } finally {
    await task.destroy();
  }
}

function damaged(cause?: unknown): StatementError {
  return new StatementError(t`This PDF is damaged or incomplete. Download it again.`, { cause });
}

function passwordDoubt(password: string | undefined): (error: unknown) => Doubt {
  return (error) => {
    if (error instanceof Error && error.name === 'PasswordException') return { kind: 'password', wrong: !!password };
    throw error;
  };
}

/** PDF.js inflates without a limit. Pictures are passed over, as it never unpacks them for their text. */
function checkUnpackedSize(file: Buffer): void {
  let room = MAX_UNPACKED_BYTES;
  for (let at = file.indexOf('stream'); at >= 0; at = file.indexOf('stream', at + 6)) {
    const before = file.toString('latin1', Math.max(0, at - 400), at);
    if (!before.trimEnd().endsWith('>>') || /\/Subtype\s*\/Image/.test(before.split('endobj').at(-1) ?? '')) continue;
    const start = at + (file[at + 6] === 0x0d && file[at + 7] === 0x0a ? 8 : 7);
    try {
      room -= inflateSync(file.subarray(start), { maxOutputLength: Math.max(1, room) }).length;
    } catch (error) {
      // Any other failure is a stream that is packed another way, or encrypted.
      if (isOverLimit(error)) throw unpacksTooFar();
    }
  }
}

let loading: Promise<typeof PdfJs> | undefined;

/** As it loads under Node, PDF.js requires a native canvas that only drawing needs. It is given an empty one. */
async function loadPdfJs(): Promise<typeof PdfJs> {
  // An installed command may run on Node 20, which has no hooks. There npm has installed the real canvas.
  if (!Object.hasOwn(nodeModule, 'registerHooks')) return import('pdfjs-dist/legacy/build/pdf.mjs');
  const url = 'finpilot:no-canvas';
  const source = 'module.exports = { DOMMatrix: class {}, Path2D: class {} };';
  const hooks = nodeModule.registerHooks({
    resolve: (name, context, next) => (name === '@napi-rs/canvas' ? { url, shortCircuit: true } : next(name, context)),
    load: (name, context, next) =>
      name === url ? { format: 'commonjs', source, shortCircuit: true } : next(name, context),
  });
  try {
    return await import('pdfjs-dist/legacy/build/pdf.mjs');
  } finally {
    hooks.deregister();
  }
}

/** The text that runs the way most of the page's does, turned upright. A slanted watermark or a margin's note does not. */
async function piecesOf(page: PdfJs.PDFPageProxy): Promise<Piece[]> {
  const { items } = await page.getTextContent();
  page.cleanup();
  if (items.length > MAX_PIECES_ON_A_PAGE) {
    throw new StatementError(t`Page ${String(page.pageNumber)} of this PDF holds far more text than a statement does.`);
  }
  const placed = items.flatMap((item) => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform as number[];
    const angle = Math.atan2(b, a);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const left = x * cos + y * sin;
    const piece = { text: item.str, left, right: left + item.width, y: x * sin - y * cos, size: Math.hypot(c, d) };
    return [{ degrees: (Math.round((angle * 180) / Math.PI) + 360) % 360, piece }];
  });
  const ways = [...Map.groupBy(placed, ({ degrees }) => degrees).values()];
  return (ways.sort((a, b) => b.length - a.length)[0] ?? []).map(({ piece }) => piece);
}
