import { FileUp, Route, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PracticeOnly, Remedy } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import { Notice, Problem } from '../components/notice.tsx';
import { useAppStore } from '../state/app-store.ts';
import { useAction } from '../state/use-action.ts';
import { Way } from './way.tsx';
import { importStatement, openOwnBooks, planOwnMoney } from './ways-without-a-bank.ts';

export function Remedies({ steps }: { steps: Remedy[] }): ReactNode {
  return (
    <ol className="remedies">
      {steps.map(({ text, command }) => (
        <li key={text}>
          {text}
          {command && <code lang="en">{command}</code>}
        </li>
      ))}
    </ol>
  );
}

/** Shown in place of the list of banks, so that nobody picks theirs only to be refused. */
export function NoRealBanks({ limit }: { limit: PracticeOnly }): ReactNode {
  const { busy, problem, run } = useAction();
  const hasBooks = useAppStore(({ app }) => app?.money?.hasRealBooks === true);
  return (
    <>
      <Notice tone="warning">{limit.why}</Notice>
      <h3>{t`These work here, with your own money`}</h3>
      <ul className="ways">
        <Way
          icon={FileUp}
          title={t`Import a statement`}
          about={t`It becomes your books: spending, bills and subscriptions.`}
          disabled={busy}
          onGo={() => void importStatement(run)}
        />
        {hasBooks && (
          <Way
            icon={Wallet}
            title={t`Open my books`}
            about={t`See where your money goes.`}
            disabled={busy}
            onGo={() => void openOwnBooks(run)}
          />
        )}
        <Way
          icon={Route}
          title={t`Make a plan`}
          about={t`From your books, or from figures that you type.`}
          disabled={busy}
          onGo={() => void planOwnMoney(run)}
        />
      </ul>
      <Problem text={problem} />
      <h3>{t`To get a copy that opens real banks`}</h3>
      <Remedies steps={limit.steps} />
    </>
  );
}
