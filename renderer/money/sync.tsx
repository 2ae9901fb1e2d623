import { RefreshCw } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { AssistantState } from '../../shared/app/app-state.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import type { Task } from '../../shared/tasks/tasks.ts';
import { Button } from '../components/button.tsx';
import { singleClick } from '../components/single-click.ts';
import { invoke } from '../state/bridge.ts';
import { showScreen } from '../state/view-store.ts';
import { localeOf } from '../wording/language.ts';
import { useMoneyView } from './money-view.ts';
import { PassingNotice } from './passing-notice.tsx';

export function syncUnderWay({ current, queued }: AssistantState): Task | null | undefined {
  return [current, ...queued].find((task) => task?.request.type === 'SYNC');
}

async function sync({ messages, openMessageId }: AssistantState): Promise<void> {
  // The words would be taken as the answer to the open question.
  if (openMessageId !== null) {
    showScreen('assistant');
    return;
  }
  useMoneyView.setState({ syncedAfter: messages.at(-1)?.id ?? 0, refusals: [] });
  const reply = await invoke('chat:send', { text: 'Sync my transactions' });
  if (!reply.ok) useMoneyView.setState({ syncedAfter: null, refusals: [t`Nothing was synced. ${reply.message}`] });
}

export function SyncButton(props: ComponentProps<typeof Button> & { assistant: AssistantState }): ReactNode {
  const { assistant, ...button } = props;
  return (
    <Button
      icon={RefreshCw}
      busy={Boolean(syncUnderWay(assistant))}
      onClick={singleClick(() => void sync(assistant))}
      {...button}
    />
  );
}

/** What the assistant says of a sync that was started here, where the conversation is out of sight. */
export function SyncNews({ assistant, mode }: { assistant: AssistantState; mode: Mode }): ReactNode {
  const after = useMoneyView((view) => view.syncedAfter);
  if (after === null) return null;
  const since = assistant.messages.filter(({ id }) => id > after);
  const taskId = since.find((message) => message.taskId !== undefined)?.taskId;
  const news = since.findLast((message) => message.role === 'assistant' && message.taskId === taskId);
  const needed = news?.id === assistant.openMessageId;
  if (!news || (syncUnderWay(assistant) && !needed)) return null;
  // What was added to one set of books must not stand over the other's figures.
  if (news.mode !== mode && !needed && !news.tone) return null;
  return (
    <PassingNotice
      tone={news.tone ?? (needed ? 'warning' : 'neutral')}
      action={
        (needed || news.tone) && <Button compact onClick={() => showScreen('assistant')}>{t`Open Assistant`}</Button>
      }
      onDismiss={() => useMoneyView.setState({ syncedAfter: null })}
    >
      <bdi lang={localeOf(news.text)}>{news.text}</bdi>
    </PassingNotice>
  );
}
