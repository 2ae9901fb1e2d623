import { FileDown, FileUp } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useCallback, useState, type ReactNode } from 'react';
import { bankText } from '../../../shared/banks/bank-text.ts';
import type { ShownProfile } from '../../../shared/banks/sharing.ts';
import type { LearnedItem, Site } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { capitalised } from '../../../shared/text.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { StepList } from '../../taught/step-list.tsx';
import { toggled } from '../../taught/toggled.ts';
import './profile-sharing.css';

interface Props {
  site: Site;
  canExport: boolean;
  onImported: () => void;
  /** Further buttons for the same row. */
  children: ReactNode;
}

export function ProfileSharing({ site, canExport, onImported, children }: Props): ReactNode {
  const [open, setOpen] = useState<'export' | ShownProfile | null>(null);
  const [news, setNews] = useState<string | null>(null);
  const { busy, problem, run } = useAction();

  async function choose(): Promise<void> {
    setNews(null);
    const reply = await run('sharing:choose', { siteId: site.id });
    if (reply.ok) setOpen(reply.value);
  }

  function close(said: string | null = null): void {
    setOpen(null);
    setNews(said);
  }

  return (
    <>
      <div className="row">
        {canExport && (
          <Button compact icon={FileUp} onClick={() => setOpen('export')}>
            {t`Export a profile`}
          </Button>
        )}
        <Button compact icon={FileDown} busy={busy} onClick={() => void choose()}>
          {t`Import a profile`}
        </Button>
        {children}
      </div>
      <Problem text={problem} />
      <p className="soft small sharing-news" role="status">
        {news}
      </p>
      {open === 'export' && <ExportDialog site={site} onClose={close} />}
      {open && open !== 'export' && (
        <ImportDialog
          site={site}
          profile={open}
          onClose={(said) => {
            close(said);
            onImported();
          }}
        />
      )}
    </>
  );
}

interface DialogProps {
  site: Site;
  /** With what to tell the user, if anything was done. */
  onClose: (news?: string) => void;
}

function ExportDialog({ site: { id: siteId, name }, onClose }: DialogProps): ReactNode {
  const [allowed, setAllowed] = useState<string[]>([]);
  const load = useCallback(() => invoke('sharing:preview', { siteId, allowed }), [siteId, allowed]);
  const { result, outdated } = useLoaded(load);
  const { busy, problem, run } = useAction();
  const preview = result?.ok ? result.value : undefined;
  const isEmpty = preview && preview.ways.length + preview.recipes.length === 0;

  async function save(): Promise<void> {
    if (!preview || outdated) return;
    const reply = await run('sharing:export', { siteId, allowed, shown: preview.text });
    if (reply.ok && reply.value !== null) onClose(t`Saved to ${reply.value}`);
  }

  return (
    <FormDialog
      wide
      title={t`Export this bank’s profile`}
      description={
        <>
          <Sentence
            words={(slot) =>
              t`Another customer of ${slot} can import it. Your payees, accounts, numbers, amounts and answers are left out. This is all that the file will hold.`
            }
          >
            <bdi>{name}</bdi>
          </Sentence>
        </>
      }
      confirm={t`Save the file`}
      action={{ busy: busy || outdated, problem: result?.ok === false ? result.message : problem }}
      onConfirm={save}
      onClose={() => onClose()}
    >
      {preview && (
        <Contents profile={preview}>
          {preview.doubtful.length > 0 && (
            <fieldset className="doubtful-words">
              <legend>
                <strong>{t`Words that could be names`}</strong>
              </legend>
              <p className="soft small">
                {t`These are left out, with the labels that they are in. Tick those that are only the bank’s own words.`}
              </p>
              <div className="row">
                {preview.doubtful.map((word) => (
                  <label key={word} className="row small">
                    <input
                      type="checkbox"
                      checked={allowed.includes(word)}
                      onChange={() => setAllowed(toggled(allowed, word))}
                    />
                    <bdi>{word}</bdi>
                  </label>
                ))}
              </div>
            </fieldset>
          )}
          {isEmpty && <Notice tone="neutral">{t`Nothing that FinPilot has learned here can be shared yet.`}</Notice>}
          {preview.nameless > 0 && (
            <Notice tone="warning">
              {preview.nameless === 1
                ? t`One step has no name left. Whoever imports this may have to point at it.`
                : t`${preview.nameless} steps have no name left. Whoever imports this may have to point at them.`}
            </Notice>
          )}
          {preview.leftOut > 0 && (
            <Notice tone="neutral">
              {preview.leftOut === 1
                ? t`One errand is left out, having no name of its own once private words are gone. Rename it to share.`
                : t`${preview.leftOut} errands are left out, having no name of their own once private words are gone. Rename them to share.`}
            </Notice>
          )}
          {preview.recipes.map(({ name: errand, steps }, at) => (
            <section key={at}>
              <strong>
                <bdi>{capitalised(errand)}</bdi>
              </strong>
              <StepList steps={steps} />
            </section>
          ))}
        </Contents>
      )}
    </FormDialog>
  );
}

function ImportDialog({ site, profile, onClose }: DialogProps & { profile: ShownProfile }): ReactNode {
  const { recipes, text } = profile;
  const [taken, setTaken] = useState(recipes.flatMap(({ replaces }, at) => (replaces ? [] : [at])));
  const action = useAction();

  async function take(): Promise<void> {
    const replace = taken.filter((at) => recipes[at]?.replaces);
    const add = taken.filter((at) => !replace.includes(at));
    if ((await action.run('sharing:import', { siteId: site.id, text, add, replace })).ok)
      onClose(t`Imported. FinPilot will ask you before it first opens each link.`);
  }

  return (
    <FormDialog
      wide
      title={t`Import this profile?`}
      description={
        <>
          <Sentence
            words={(slot) =>
              t`Someone else made it, so FinPilot will ask before it first opens each link, and will stay on ${slot}’s own site. Every payment still needs your approval.`
            }
          >
            <bdi>{bankText(site.name)}</bdi>
          </Sentence>
        </>
      }
      confirm={t`Import`}
      action={action}
      onConfirm={take}
      onClose={() => onClose()}
    >
      <Contents profile={profile}>
        {recipes.map(({ name, steps, replaces }, at) => (
          <section key={at}>
            <label className="row">
              <input type="checkbox" checked={taken.includes(at)} onChange={() => setTaken(toggled(taken, at))} />
              <strong>
                <bdi>{capitalised(name)}</bdi>
              </strong>
            </label>
            {replaces && <Notice tone="warning">{replaces}</Notice>}
            <StepList steps={steps} />
          </section>
        ))}
      </Contents>
    </FormDialog>
  );
}

/** A profile in words, or as the very text of its file. */
function Contents({ profile: { ways, text }, children }: { profile: ShownProfile; children: ReactNode }): ReactNode {
  const [exact, setExact] = useState(false);
  return (
    <>
      <RadioGroup.Root
        className="segments"
        aria-label={t`Show the profile`}
        orientation="horizontal"
        value={exact ? 'exact' : 'words'}
        onValueChange={(value) => setExact(value === 'exact')}
      >
        <RadioGroup.Item value="words">{t`In words`}</RadioGroup.Item>
        <RadioGroup.Item value="exact">{t`The exact file`}</RadioGroup.Item>
      </RadioGroup.Root>
      <div
        key={String(exact)}
        className="scrolls profile-contents"
        role="region"
        aria-label={t`The profile`}
        tabIndex={0}
      >
        {exact ? (
          <pre>{text}</pre>
        ) : (
          <>
            {children}
            {ways.length > 0 && <Ways ways={ways} />}
          </>
        )}
      </div>
    </>
  );
}

function Ways({ ways }: { ways: LearnedItem[] }): ReactNode {
  return (
    <section>
      <strong>{t`Finding the way`}</strong>
      <ul className="small">
        {ways.map(({ subject, detail }, at) => (
          <li key={at}>
            {subject}: <bdi className="soft">{detail}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
