import { MAX_STATEMENT_BYTES } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import { useAppStore } from '../../../state/app-store.ts';
import { invoke } from '../../../state/bridge.ts';
import { showScreen, useViewStore } from '../../../state/view-store.ts';
import { useMoneyView } from '../../money-view.ts';

export const SIZE_LIMIT = `${MAX_STATEMENT_BYTES / 2 ** 20} MB`;

/** Answers with why the file was turned away, or null. */
async function handOver(file: File): Promise<string | null> {
  if (file.size > MAX_STATEMENT_BYTES) return t`It is over the limit of ${SIZE_LIMIT}. Download a shorter period.`;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return t`It could not be opened. If it is a folder, drop the files that are in it.`;
  const reply = await invoke('import:file', { name: file.name, bytes: new Uint8Array(bytes) });
  return reply.ok ? null : reply.message;
}

export async function importAll(files: File[]): Promise<void> {
  showScreen('money');
  useMoneyView.setState({ refusals: [] });
  for (const file of files) {
    const why = await handOver(file);
    if (why === null) continue;
    useMoneyView.setState(({ refusals }) => ({ refusals: [...refusals, t`${file.name} was not imported. ${why}`] }));
  }
}

/** A dropped file is never the browser's to open. On the assistant's screen it is `inChat`'s, and elsewhere it is imported. */
export function takeDroppedFiles(inChat: (files: File[]) => Promise<void>): void {
  // The window shows before the data is open, and the main process keeps a file until it is.
  const isOpen = (): boolean => {
    const store = useAppStore.getState().app?.store;
    return store?.kind === 'open' || (store?.kind === 'opening' && store.takesCommands === true);
  };
  const invite = (on: boolean): void => void document.documentElement.toggleAttribute('data-dropping', on);

  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = isOpen() ? 'copy' : 'none';
    invite(isOpen());
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => {
    if (relatedTarget === null) invite(false);
  });
  window.addEventListener('drop', (event) => {
    invite(false);
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const take = useViewStore.getState().screen === 'assistant' ? inChat : importAll;
    if (isOpen()) void take([...event.dataTransfer.files]);
  });
}
