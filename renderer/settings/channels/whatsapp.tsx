import { KeyRound, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ChannelsState } from '../../../shared/app/channels.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { AccountDialog } from './account-dialog.tsx';
import { ConfirmedButton } from './confirmed-button.tsx';
import { ListenerSwitch, PortForm } from './listener-controls.tsx';

type Props = Pick<ChannelsState, 'whatsapp'>;

const UNPAIRED = {
  none: () => t`No phone is paired, so every message is ignored.`,
  expired: () => t`That code has expired.`,
  'too-many-tries': () => t`Too many wrong codes were sent, so that one no longer works.`,
};

export function WhatsApp({ whatsapp }: Props): ReactNode {
  const [editing, setEditing] = useState(false);
  const { phoneNumberId, on, port } = whatsapp;
  return (
    <>
      <Notice tone={on ? 'warning' : 'neutral'}>
        {t`Meta can read your requests and the replies, with their payees, amounts and balances. Its rules bar AI assistants from the Cloud API, and it may close an account that is used this way.`}
      </Notice>
      <div className="row channel-line small">
        <KeyRound className="soft" />
        <p>
          {phoneNumberId === null
            ? t`You need your own Meta app, and a tunnel to this computer.`
            : t`Details are saved for phone number ID ${phoneNumberId}.`}
        </p>
        <Button compact onClick={() => setEditing(true)}>
          {phoneNumberId === null ? t`Add details` : t`Replace details`}
        </Button>
        {phoneNumberId !== null && (
          <ConfirmedButton
            label={t`Remove details`}
            channel="channels:forget-account"
            title={t`Remove your Meta app’s details?`}
            description={t`WhatsApp is turned off and your phone is unpaired. The access token stays valid until you revoke it with Meta.`}
          />
        )}
      </div>
      {editing && <AccountDialog phoneNumberId={phoneNumberId} onClose={() => setEditing(false)} />}
      {phoneNumberId !== null && (
        <ListenerSwitch via="whatsapp" state={whatsapp} label={t`Take commands from WhatsApp`} />
      )}
      {(whatsapp.listening || whatsapp.senderEnding !== null) && <Sender whatsapp={whatsapp} />}
      {phoneNumberId !== null && (
        <>
          <p className="soft small">
            <Sentence words={(slot) => t`Meta’s calls must reach ${slot} through your tunnel.`}>
              <span className="literal">http://127.0.0.1:{port}/webhook</span>
            </Sentence>{' '}
          </p>
          <PortForm via="whatsapp" state={whatsapp} label={t`Webhook port`} />
        </>
      )}
    </>
  );
}

function Sender({ whatsapp: { senderEnding, pairing } }: Props): ReactNode {
  const { busy, problem, run } = useAction();
  return (
    <>
      <div className="row channel-line small">
        <Smartphone className="soft" />
        <p role="status">
          {senderEnding !== null ? (
            t`Paired with the sender that ends in ${senderEnding}.`
          ) : pairing === null || typeof pairing === 'string' ? (
            UNPAIRED[pairing ?? 'none']()
          ) : (
            <>
              {t`Send this from your phone to the business number within 5 minutes.`}
              <strong className="pairing-code">{`${pairing.code.slice(0, 4)} ${pairing.code.slice(4)}`}</strong>
            </>
          )}
        </p>
        {senderEnding === null ? (
          <Button compact busy={busy} onClick={() => void run('channels:pair', undefined)}>
            {pairing === null ? t`Pair a phone` : t`Show a new code`}
          </Button>
        ) : (
          <ConfirmedButton
            label={t`Unpair`}
            channel="channels:unpair"
            title={t`Unpair this phone?`}
            description={t`Its messages will be ignored, and it will get no more replies.`}
          />
        )}
      </div>
      <Problem text={problem} />
    </>
  );
}
