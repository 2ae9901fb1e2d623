import { FileUp, FlaskConical, Landmark, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SitesState } from '../../shared/app/app-state.ts';
import { spokenLanguage, t } from '../../shared/language.ts';
import { PRACTICE_SITE_ID, type Site } from '../../shared/banks/sites.ts';
import { LanguageChoice } from '../components/language-choice.tsx';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { Way } from '../connect/way.tsx';
import { importStatement } from '../connect/ways-without-a-bank.ts';
import { useAppStore } from '../state/app-store.ts';
import { useAction } from '../state/use-action.ts';
import { connectBank } from '../state/view-store.ts';
import { focusComposer } from './composer.tsx';

/** It names no sum, so the amount is the one that the bank shows as due. */
function firstPayment(): string {
  return t`Pay my Adani Power bill in full`;
}

/** Each is sent as it is shown, so each must be understood in every language. Only a practice bank has these payees. */
function examples({ mode }: Site, hasRealBooks: boolean): string[] {
  const anywhere = [t`What bills are due?`, t`What is my balance?`];
  const plan = t`Make a plan for my money`;
  if (hasRealBooks) return [t`What is my balance?`, t`Where did my money go last month?`, plan];
  if (mode === 'real') return [...anywhere, t`Sync my transactions`, plan];
  return [firstPayment(), ...anywhere, t`Transfer 2000 to Priya Sharma`, plan];
}

export function Welcome({ site, sites }: { site: Site; sites: SitesState }): ReactNode {
  const { busy, problem, run } = useAction();
  const hasRealBooks = useAppStore(({ app }) => app?.money?.hasRealBooks === true);

  function say(text: string): void {
    void run('chat:send', { text });
    focusComposer();
  }

  return (
    <div className="scrolls stack welcome">
      <LanguageChoice language={spokenLanguage()} run={run} />
      <h2>{t`What would you like to do?`}</h2>
      <p className="soft">{t`FinPilot does the clicking while you watch, and asks you before anything that cannot be undone.`}</p>
      <ul className="ways" aria-label={t`Ways to begin`}>
        {site.id === PRACTICE_SITE_ID ? (
          <Way
            icon={FlaskConical}
            title={t`Try the practice bank`}
            about={t`Pay a bill with pretend money.`}
            disabled={busy}
            onGo={() => say(firstPayment())}
          />
        ) : (
          <Way
            icon={ListChecks}
            title={t`Set up ${site.name}`}
            about={t`Check what works at this bank.`}
            disabled={busy}
            onGo={() => void run('sites:set-up', { siteId: site.id })}
          />
        )}
        <Way
          icon={FileUp}
          title={t`Import a statement`}
          about={t`See where your money goes.`}
          disabled={busy}
          onGo={() => void importStatement(run)}
        />
        <Way
          icon={Landmark}
          title={t`Connect my bank`}
          about={sites.practiceOnly ? t`Needs another copy. See the steps.` : t`Pick it by name, and sign in yourself.`}
          onGo={() => connectBank()}
        />
      </ul>
      <Problem text={problem} />
      <p className="soft small">
        {site.mode === 'practice' && !hasRealBooks ? t`Or ask, at the practice bank:` : t`Or ask:`}
      </p>
      <ul className="examples" aria-label={t`Examples`}>
        {examples(site, hasRealBooks).map((text) => (
          <li key={text}>
            <button type="button" disabled={busy} onClick={singleClick(() => say(text))}>
              {text}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
