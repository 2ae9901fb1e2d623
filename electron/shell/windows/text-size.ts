import { TEXT_SIZES, type ZoomStep } from '../../../shared/app/settings.ts';
import { saveSettings } from '../ipc/handlers/settings.ts';
import type { MainWindow } from './main-window.ts';
import type { Vault } from '../data/vault.ts';

interface Parts {
  vault: Vault;
  main: MainWindow;
  onChange: () => void;
  onError: (error: unknown) => void;
}

function sizeAfter(step: ZoomStep, size: number): number {
  if (step === 0) return 100;
  return (step > 0 ? TEXT_SIZES.find((next) => next > size) : TEXT_SIZES.findLast((next) => next < size)) ?? size;
}

/** The zoom keys change the setting. While the data is locked there is none, and they change only the window. */
export function stepTextSize(step: ZoomStep, { vault, main, onChange, onError }: Parts): void {
  try {
    const textSize = sizeAfter(step, Math.round(main.zoomFactor * 100));
    if (vault.state.store.kind === 'open') saveSettings(vault, { textSize });
    main.showAt(textSize);
    onChange();
  } catch (error) {
    onError(error);
  }
}
