import { CircleCheck, SkipForward, Undo2 } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useCallback, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { MAX_SKIPPED } from '../../../shared/books/learning.ts';
import { t } from '../../../shared/language.ts';
import { countText } from '../../../shared/text.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Busy, Failed, Placard } from '../../components/placard.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatCount, formatWhole } from '../../wording/amounts.ts';
import { useMoneyView } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { GroupCard } from './group-card.tsx';
import './review.css';

/** A decision, with the rule that it made, or a skip. */
interface Step {
  key: string;
  said: string;
  ruleId?: number;
}

const close = (): void => useMoneyView.setState({ reviewing: false });

/** One merchant at a time, with a key for each answer. */
export function ReviewDialog({ books }: { books: OpenBooks }): ReactNode {
  const { mode, revision, categories, currency } = books;
  const [opener] = useState(document.activeElement);
  const panel = useRef<HTMLDivElement>(null);
  const [steps, setSteps] = useState<Step[]>([]);
  const [news, setNews] = useState('');
  const action = useAction();
  const load = useCallback(() => {
    const skipped = steps.filter(({ ruleId }) => ruleId === undefined).map(({ key }) => key);
    return invoke('review:queue', { mode, skipped: skipped.slice(-MAX_SKIPPED) });
  }, [mode, steps]);
  const { result, outdated, reload } = useLoaded(load, revision);
  const queue = result?.ok ? result.value : null;
  const group = queue?.next;
  // A key must never answer for a merchant that is not yet on show.
  const waiting = action.busy || outdated;

  function go(next: Step[], said: string): void {
    setSteps(next);
    setNews(said);
    // What was pressed is about to go.
    panel.current?.focus();
  }

  async function decide(category: Category): Promise<void> {
    if (!group || waiting) return;
    const { key, merchant, count } = group;
    const reply = await action.run('review:decide', { mode, key, category });
    const name = categories.find(({ id }) => id === category)?.name ?? t`your new category`;
    const said = t`${nameText(merchant)}: ${formatCount(count, 'transaction')} in ${name}.`;
    if (reply.ok) go([...steps, { key, said, ruleId: reply.value }], said);
  }

  function skip(): void {
    if (!group || waiting) return;
    const said = t`Skipped ${nameText(group.merchant)}.`;
    go([...steps, { key: group.key, said }], said);
  }

  async function undo(): Promise<void> {
    const last = steps.at(-1);
    if (!last || waiting) return;
    const { ruleId } = last;
    if (ruleId !== undefined && !(await action.run('rules:forget', { mode, ruleId })).ok) return;
    go(steps.slice(0, -1), t`Undone. ${last.said}`);
  }

  function press(event: KeyboardEvent): void {
    const { target, altKey, ctrlKey, metaKey, repeat } = event;
    // The dialog for a new category sends its keys up through its portal.
    if (altKey || !(target instanceof Element) || !panel.current?.contains(target)) return;
    const key = event.key.toLowerCase();
    const isCommand = ctrlKey || metaKey;
    const category = /^[1-9]$/.test(key) ? group?.likely[Number(key) - 1] : undefined;
    const answers: Record<string, (() => unknown) | undefined> = isCommand
      ? { z: event.shiftKey ? undefined : undo }
      : { s: skip, u: undo, o: () => panel.current?.querySelector<HTMLElement>('.review-other select')?.focus() };
    const answer = category && !isCommand ? (): unknown => decide(category) : answers[key];
    if (!answer || (!isCommand && target.closest('select, input'))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) answer();
  }

  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <div className="scrim">
          <Dialog.Content
            ref={panel}
            className="panel dialog stack review-queue"
            onKeyDown={press}
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              panel.current?.focus();
            }}
            onCloseAutoFocus={() => {
              // The prompt goes with the last merchant.
              const next = opener?.isConnected ? opener : document.querySelector('.money-tabs [data-state="active"]');
              if (next instanceof HTMLElement) next.focus();
            }}
          >
            <header className="row">
              <Dialog.Title>{t`Review categories`}</Dialog.Title>
              <Dialog.Description className="soft small">
                {queue &&
                  queue.groups > 0 &&
                  t`${countText(queue.groups)} to go, worth ${formatWhole(queue.sumMinor, currency)}`}
              </Dialog.Description>
            </header>
            <div className="review-body" aria-busy={waiting}>
              {!result && <Busy text={t`Finding what is unsure…`} />}
              {result?.ok === false && (
                <Failed title={t`The queue could not be read`} text={result.message} onRetry={reload} />
              )}
              {group && <GroupCard key={group.key} group={group} books={books} onDecide={decide} />}
              {queue?.groups === 0 && (
                <Placard
                  icon={CircleCheck}
                  tone="good"
                  title={t`Nothing is unsure`}
                  text={t`Your answers hold for later statements too. You can change them under Accounts, in Category rules.`}
                />
              )}
              {queue && !group && queue.skipped > 0 && (
                <Placard
                  icon={SkipForward}
                  title={t`That is all for now`}
                  text={t`The ${countText(queue.skipped)} that you skipped will wait here.`}
                >
                  <Button
                    onClick={() =>
                      go(
                        steps.filter(({ ruleId }) => ruleId !== undefined),
                        '',
                      )
                    }
                  >{t`Look again`}</Button>
                </Placard>
              )}
            </div>
            <Problem text={action.problem} />
            <footer className="row">
              <p className="soft small clipped" role="status">
                <bdi>{news}</bdi>
              </p>
              <Button
                compact
                icon={Undo2}
                aria-keyshortcuts="U"
                disabled={steps.length === 0}
                onClick={() => void undo()}
              >
                {t`Undo`} <kbd aria-hidden>U</kbd>
              </Button>
              <Button compact icon={SkipForward} aria-keyshortcuts="S" disabled={!group} onClick={skip}>
                {t`Skip`} <kbd aria-hidden>S</kbd>
              </Button>
              <Button compact look={group ? undefined : 'primary'} onClick={close}>{t`Done`}</Button>
            </footer>
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
