import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../button.tsx';
import { Form } from './form.tsx';
import { Problem } from '../notice.tsx';

interface Props {
  title: string;
  description: ReactNode;
  confirm: string;
  look?: 'primary' | 'danger';
  /** For one with much to read. */
  wide?: boolean;
  action: { busy: boolean; problem: string | null };
  onConfirm: () => Promise<void>;
  onClose: () => void;
  children?: ReactNode;
}

/** A modal question, open for as long as it is rendered. The bank view would cover it, so not for Assistant. */
export function FormDialog(props: Props): ReactNode {
  const { title, description, confirm, look = 'primary', wide, action, onConfirm, onClose, children } = props;
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Not Dialog.Overlay, which injects a <style> element that the content security policy refuses. */}
        <div className="scrim">
          <Dialog.Content
            className="panel dialog"
            data-wide={wide}
            onInteractOutside={(event) => {
              event.preventDefault();
            }}
            onCloseAutoFocus={() => {
              if (opener instanceof HTMLElement) opener.focus();
            }}
          >
            <Form onSubmit={onConfirm}>
              <Dialog.Title>{title}</Dialog.Title>
              <Dialog.Description className="soft">{description}</Dialog.Description>
              {children}
              <Problem text={action.problem} />
              <div className="row dialog-buttons">
                <Button onClick={onClose}>{t`Cancel`}</Button>
                <Button type="submit" look={look} busy={action.busy}>
                  {confirm}
                </Button>
              </div>
            </Form>
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
