import { Paperclip } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { attach, useAttachments } from './attachments.ts';

export function AttachButton(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const busy = useAttachments(({ reading }) => reading !== null);
  const label = t`Attach a bill, a UPI QR or a statement`;
  return (
    <>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = ''; // so that the same file can be chosen again
          void attach(files);
        }}
      />
      <Button
        look="quiet"
        icon={Paperclip}
        busy={busy}
        aria-label={label}
        title={label}
        onClick={() => input.current?.click()}
      />
    </>
  );
}

export function AttachmentStatus(): ReactNode {
  const { reading, problems } = useAttachments();
  return reading === null ? (
    <Problem text={problems.join(' ')} />
  ) : (
    <p className="soft small sent-early" role="status">
      <bdi>{t`Reading ${reading}…`}</bdi>
    </p>
  );
}
