import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChannelsState } from '../../../shared/app/channels.ts';
import { t } from '../../../shared/language.ts';
import { Notice } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { ConfirmedButton } from './confirmed-button.tsx';
import { ListenerSwitch, PortForm } from './listener-controls.tsx';

export function LocalApi({ api }: Pick<ChannelsState, 'api'>): ReactNode {
  return (
    <>
      <ListenerSwitch via="api" state={api} label={t`Take commands from this computer`} />
      <Notice tone={api.on ? 'warning' : 'neutral'}>
        {t`While this is on, any program that can read your data folder has the token. It can ask for a payment, look up balances, bills and transactions at the open bank, and read or cancel the tasks that came this way. It cannot read your other history, your books or your plan.`}
      </Notice>
      {api.listening && (
        <div className="row channel-line small">
          <KeyRound className="soft" />
          <p>
            <Sentence words={(slot) => t`The token is in ${slot}`}>
              <bdi className="literal">{api.accessFile}</bdi>
            </Sentence>
          </p>
          <ConfirmedButton
            label={t`Make a new token`}
            channel="channels:renew-token"
            title={t`Make a new token?`}
            description={t`The old one stops working at once. “finpilot do” finds the new one by itself.`}
          />
        </div>
      )}
      <PortForm via="api" state={api} label={t`API port`} />
    </>
  );
}
