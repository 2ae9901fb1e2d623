import { t } from '../../../shared/language.ts';
import { pageNames } from '../../bank/find/titles.ts';
import type { LinkGuide } from '../../bank/page/bank-page.ts';
import { captionOf, type PageElement } from '../../bank/page/page-state.ts';
import type { Chat } from '../chat.ts';
import { WantsToShow } from './interruptions.ts';
import { TaskRecord } from '../queue/task-record.ts';

/** Asks the user to choose one of the labels, or none. Returns the label of their answer. */
export async function askToChoose(
  chat: Chat,
  record: TaskRecord,
  { text, labels, teachable = false }: { text: string; labels: string[]; teachable?: boolean },
  signal: AbortSignal,
): Promise<string> {
  const show = teachable && !record.task.outside ? [t`Let me show you`] : [];
  const choices = [...labels, t`None of these`, ...show].map((label) => ({ label, teaches: show.includes(label) }));
  record.waitForUser(text);
  const answer = await chat.askForForm(record.task, { text, choices }, signal);
  record.together(() => {
    record.log('answer', `You chose “${answer}”`);
    record.move('EXECUTING');
  });
  if (show.includes(answer)) throw new WantsToShow();
  return answer;
}

/** Asks which of these links may be opened. Undefined if the user says none. */
export async function offerLinks(
  chat: Chat,
  record: TaskRecord,
  { text, links }: { text: string; links: PageElement[] },
  signal: AbortSignal,
): Promise<PageElement | undefined> {
  const labels = [...new Set(links.map(captionOf))];
  const answer = await askToChoose(chat, record, { text, labels, teachable: true }, signal);
  return links.find((link) => captionOf(link) === answer);
}

export function linkGuide(chat: Chat, record: TaskRecord, signal: AbortSignal): LinkGuide {
  return (page, links, imported) => {
    const text = imported
      ? t`The imported profile says that this link is on the way to ${pageNames()[page]}. A link can pay just by being opened, and you have not used this one yet. Shall I open it?`
      : t`I am looking for ${pageNames()[page]}. A link can pay just by being opened, so I do not try ones that I am unsure of. Which shall I open?`;
    return offerLinks(chat, record, { text, links }, signal);
  };
}
