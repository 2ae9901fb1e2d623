import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Source } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';

interface Props {
  messageId: number;
  sources: Source[];
  queries: string[];
}

export function Sources({ messageId, sources, queries }: Props): ReactNode {
  const { problem, run } = useAction();
  return (
    <>
      <div className="panel choices" role="group" aria-label={t`Sources`}>
        {sources.map(({ title, url }, index) => (
          <button
            key={url}
            type="button"
            title={url}
            onClick={singleClick(() => void run('chat:open-source', { messageId, index }))}
          >
            <bdi className="choice-label">{title || URL.parse(url)?.host}</bdi>
            <ExternalLink />
          </button>
        ))}
      </div>
      <p className="soft small">
        {t`From a model and a web search, which can be wrong. It is not advice. Only your question was sent.`}{' '}
        {queries.length > 0 && <bdi>{t`Searched Google for: ${queries.join('; ')}`}</bdi>}
      </p>
      <Problem text={problem} />
    </>
  );
}
