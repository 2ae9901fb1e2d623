import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WebSource } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import type { SearchSuggestions } from '../../../shared/models/search-suggestions.ts';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';
import { GoogleSuggestions } from './google-suggestions.tsx';

interface Props {
  messageId: number;
  sources: WebSource[];
  queries: string[];
  searchSuggestions?: SearchSuggestions | undefined;
}

export function Sources({ messageId, sources, queries, searchSuggestions }: Props): ReactNode {
  const { problem, run } = useAction();
  return (
    <>
      {searchSuggestions && (
        <GoogleSuggestions
          suggestions={searchSuggestions}
          onOpen={(link) => void run('chat:open-source', { messageId, index: sources.length + link })}
        />
      )}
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
        {!searchSuggestions && queries.length > 0 && <bdi>{t`Searched Google for: ${queries.join('; ')}`}</bdi>}
      </p>
      <Problem text={problem} />
    </>
  );
}
