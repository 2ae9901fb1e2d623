import { Eraser, Pencil, UserPlus } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { localDate } from '../../../shared/dates.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { TAX_YEARS, taxYearOn, type TaxYear } from '../../../shared/plan/tax.ts';
import { nameAmong, YOU } from '../../../shared/plan/tax-sheets.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Busy, Failed } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAppStore } from '../../state/app-store.ts';
import { invoke, type Result } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { saveFields } from '../fields.tsx';
import { showTax } from '../plan-view.ts';
import { FromBooks } from './from-books.tsx';
import { NameDialog } from './name-dialog.tsx';
import { TaxAnswer, taxTitle } from './tax-answer.tsx';
import { useTax } from './use-tax.ts';
import { YearlyFigures } from './yearly-figures.tsx';

interface Props {
  mode: Mode;
  /** The plan's. */
  revision: number;
  name?: string;
  fy?: TaxYear;
}

export function TaxPage({
  mode,
  revision,
  name: wanted = '',
  fy = taxYearOn(localDate(new Date())),
}: Props): ReactNode {
  const booksRevision = useAppStore(({ app }) => app?.money?.revision);
  const { result, load, after } = useTax(mode, fy, `${revision} ${booksRevision ?? 0}`);
  const [asking, setAsking] = useState<'add' | 'rename' | 'clear' | null>(null);
  const clearing = useAction();
  const page = useRef<HTMLDivElement>(null);
  const fromBooks = useRef<HTMLDivElement>(null);
  const handing = useAction();
  const view = result?.ok ? result.value : undefined;
  const names = view?.payers.map(({ name }) => name) ?? [];
  const payer = view?.payers.find(({ name }) => name === nameAmong(wanted, names)) ?? view?.payers[0];
  const isReady = payer !== undefined;

  // The button that led here may have gone with its page.
  useEffect(() => page.current?.focus(), [isReady]);

  if (!view || !payer) {
    return (
      <div className="panel scrolls plan-blank">
        {result?.ok === false ? (
          <Failed title={t`The tax could not be worked out`} text={result.message} onRetry={() => void load()} />
        ) : (
          <Busy text={t`Working out the tax…`} />
        )}
      </div>
    );
  }

  const { name, tax, inPlan, isSaved } = payer;
  const sheet = { mode, name, fy: view.fy };
  const waiting = payer.claims.filter(
    (claim) => !claim.isAnothers && !claim.confirmedMinor && claim.availableMinor > 0,
  );
  const mayBeYou = inPlan && !isSaved && view.payers.some((each) => each.name === YOU && each.isSaved && !each.inPlan);
  const close = (): void => setAsking(null);

  async function turnTo(to: Pick<Props, 'name' | 'fy'>): Promise<void> {
    if (await saveFields()) showTax({ name, fy, ...to });
  }

  async function named(to: string, change: Promise<Result<unknown>>): Promise<Result<unknown>> {
    const outcome = await after(change);
    if (outcome.ok) showTax({ name: to, fy });
    return outcome;
  }

  async function clear(): Promise<void> {
    if ((await after(clearing.run('tax:clear', sheet))).ok) close();
  }

  const tools = (
    <div className="row tax-tools">
      {!inPlan && <Button compact look="quiet" icon={Pencil} onClick={() => setAsking('rename')}>{t`Rename`}</Button>}
      {isSaved && (
        <Button compact look="quiet" icon={Eraser} onClick={() => setAsking('clear')}>{t`Clear this year`}</Button>
      )}
    </div>
  );
  return (
    <div ref={page} className="scrolls plan-page tax tax-page" role="region" aria-label={t`Tax`} tabIndex={-1}>
      <div className="row tax-people">
        <RadioGroup.Root
          className="segments"
          aria-label={t`Whose tax`}
          value={name}
          onValueChange={(to) => void turnTo({ name: to })}
        >
          {names.map((each) => (
            <RadioGroup.Item key={each} value={each}>
              <bdi>{each}</bdi>
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
        <Button compact look="quiet" icon={UserPlus} onClick={() => setAsking('add')}>{t`Add a person`}</Button>
        <RadioGroup.Root
          className="segments"
          aria-label={t`Tax year`}
          value={fy}
          onValueChange={(to) => void turnTo({ fy: to as TaxYear })}
        >
          {TAX_YEARS.map((year) => (
            <RadioGroup.Item key={year} value={year}>
              {t`FY ${year}`}
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
      </div>
      <div key={`${name} ${view.fy}`} className="stack">
        {mayBeYou && (
          <Notice
            tone="neutral"
            action={
              <Button
                compact
                busy={handing.busy}
                onClick={() => void after(handing.run('tax:rename', { mode, name: YOU, to: name }))}
              >{t`Use them here`}</Button>
            }
          >
            <Sentence
              words={(whose) => t`Figures are saved under “You”, and the plan does not use them. Are they ${whose}’s?`}
            >
              <bdi>{name}</bdi>
            </Sentence>
            <Problem text={handing.problem} />
          </Notice>
        )}
        {tax ? (
          <TaxAnswer tax={tax} tools={tools} />
        ) : (
          <Section title={taxTitle(name)} note={t`FY ${view.fy}`} tools={tools}>
            <div>
              <p className="regime-verdict">{t`Old regime or new?`}</p>
              <p className="soft">{t`Give the year’s gross salary, pension or other income below to compare them.`}</p>
            </div>
          </Section>
        )}
        {tax && waiting.length > 0 && (
          <Notice
            tone="neutral"
            action={
              <Button
                compact
                onClick={() => {
                  fromBooks.current?.focus();
                  fromBooks.current?.scrollIntoView();
                }}
              >{t`Review`}</Button>
            }
          >
            {waiting.length === 1
              ? t`The books show one item that is not counted yet.`
              : t`The books show ${waiting.length} items that are not counted yet.`}
          </Notice>
        )}
        {view.hasPlan && !inPlan && (
          <p className="soft small">{t`Your plan has no earner of this name, so it does not use these figures. If it is one of them, rename this person.`}</p>
        )}
        <YearlyFigures payer={payer} onSave={(figures) => after(invoke('tax:save', { ...sheet, figures }))} />
        <div ref={fromBooks} className="tax-books" tabIndex={-1}>
          <FromBooks
            view={view}
            payer={payer}
            onConfirm={(key, share) => after(invoke('tax:confirm', { ...sheet, key, ...share }))}
          />
        </div>
      </div>
      {asking === 'add' && (
        <NameDialog
          title={t`Add a person`}
          confirm={t`Add`}
          onName={(to) => named(to, invoke('tax:add', { ...sheet, name: to }))}
          onClose={close}
        />
      )}
      {asking === 'rename' && (
        <NameDialog
          title={t`Rename “${name}”`}
          confirm={t`Rename`}
          onName={(to) => named(to, invoke('tax:rename', { mode, name, to }))}
          onClose={close}
        />
      )}
      {asking === 'clear' && (
        <FormDialog
          title={t`Clear FY ${view.fy} for “${name}”?`}
          description={t`What was typed and confirmed for this year is removed. The books and past plans stay as they are.`}
          confirm={t`Clear`}
          look="danger"
          action={clearing}
          onConfirm={clear}
          onClose={close}
        />
      )}
    </div>
  );
}
