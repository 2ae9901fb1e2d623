import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';

interface Props {
  title: string;
  description: string;
  /** Beside Close. */
  tools?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A modal list whose entries have their own buttons, so that there is nothing to confirm. */
export function ListDialog({ title, description, tools, onClose, children }: Props): ReactNode {
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <div className="scrim">
          <Dialog.Content
            className="panel dialog stack"
            data-wide
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Description className="soft">{description}</Dialog.Description>
            {children}
            <div className="row dialog-buttons">
              {tools}
              <Button onClick={onClose}>{t`Close`}</Button>
            </div>
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
