import { TEXT_SIZES, type ZoomStep } from '../../../shared/app/settings.ts';
import type { Services } from '../data/services.ts';
import { saveSettings } from '../ipc/handlers/settings.ts';
import type { MainWindow } from './main-window.ts';

interface Parts {
  /** Undefined while the data is not open. */
  services: Pick<Services, 'store' | 'banks'> | undefined;
  main: MainWindow;
  onChange: () => void;
  onError: (error: unknown) => void;
}

function sizeAfter(step: ZoomStep, size: number): number {
  if (step === 0) return 100;
  return (step > 0 ? TEXT_SIZES.find((next) => next > size) : TEXT_SIZES.findLast((next) => next < size)) ?? size;
}

/** The zoom keys change the setting. While the data is locked there is none, and they change only the window. */
export function stepTextSize(step: ZoomStep, { services, main, onChange, onError }: Parts): void {
  try {
    const textSize = sizeAfter(step, Math.round(main.zoomFactor * 100));
    if (services) saveSettings(services, { textSize });
    main.showAt(textSize);
    onChange();
  } catch (error) {
    onError(error);
  }
}
