// Files that are dropped, pasted or attached in the chat: a bill, a picture of a UPI QR, or a statement.
import { create } from 'zustand';
import { t } from '../../shared/language.ts';
import { MAX_BILL_BYTES } from '../../shared/books/statements.ts';
import { plainText } from '../../shared/text.ts';
import { importAll } from '../money/import/dropping/dropped-files.ts';
import { invoke } from '../state/bridge.ts';
import { showScreen } from '../state/view-store.ts';
import { upiLinkIn } from './upi-link.ts';

const MAX_PICTURE_MB = 25;
const PICTURE = /\.(?:png|jpe?g|gif|webp|bmp|avif|hei[cf]|tiff?|svg)$/i;
/** Only a statement comes as one of these. */
const TABLE = /\.(?:csv|tsv|xls\w?|ods|[oq]fx)$/i;

export const useAttachments = create<{ reading: string | null; problems: string[] }>(() => ({
  reading: null,
  problems: [],
}));

/** Each of these answers with what went wrong, or null. */
async function sendPicture(file: File): Promise<string | null> {
  if (file.size > MAX_PICTURE_MB * 2 ** 20) return t`That picture is over the limit of ${MAX_PICTURE_MB} MB.`;
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return t`I could not open that picture. Use a PNG or a JPEG, such as a screenshot.`;
  const { qrIn } = await import('./qr.ts');
  const code = await qrIn(picture).finally(() => picture.close());
  if (code === undefined)
    return t`I found no QR code in that picture, and I cannot read words from one. Crop it to the QR, or for a bill paste its SMS or attach its PDF.`;
  const text = upiLinkIn(code);
  if (text === undefined) return t`That QR code is not a UPI payment link, so I have done nothing with it.`;
  const reply = await invoke('chat:send', { text });
  return reply.ok ? null : reply.message;
}

async function sendDocument(file: File): Promise<string | null> {
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return t`I could not open that. If it is a folder, drop the files that are in it.`;
  const reply = await invoke('chat:file', { name: file.name, bytes: new Uint8Array(bytes) });
  if (reply.ok && reply.value === 'import') showScreen('money');
  return reply.ok ? null : reply.message;
}

export async function attach(files: File[]): Promise<void> {
  const isPicture = ({ type, name }: File): boolean => type.startsWith('image/') || PICTURE.test(name);
  const statements = files.filter((file) => !isPicture(file) && (TABLE.test(file.name) || file.size > MAX_BILL_BYTES));
  const problems: string[] = [];
  for (const file of files.filter((each) => !statements.includes(each))) {
    const name = plainText(file.name);
    useAttachments.setState({ reading: name, problems: [] });
    const problem = await (isPicture(file) ? sendPicture(file) : sendDocument(file));
    if (problem !== null) problems.push(files.length > 1 ? `${name}: ${problem}` : problem);
  }
  useAttachments.setState({ reading: null, problems });
  if (statements.length > 0) await importAll(statements);
}
