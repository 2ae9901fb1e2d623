import { chooseOption, optionsOf } from '../../browser/chooser.ts';
import { matchChoice, type Match } from '../../browser/meaning/choices.ts';
import { sumOf } from '../../browser/meaning/figures-in-text.ts';
import { leadingName, sameParty } from '../../browser/meaning/names.ts';
import { FIELD_NAMES } from '../../browser/meaning/vocabulary.ts';
import type { Option, PageState } from '../../browser/page-state.ts';
import { PageTrouble } from '../../browser/trouble.ts';
import type { Question } from '../chat.ts';
import { Impossible, StartOver } from '../interruptions.ts';
import { questionFor } from '../planning.ts';
import type { Walk } from '../walk.ts';
import { withoutBalance } from '../wording.ts';
import type { Step } from '../workflow.ts';
import { fill } from './fill.ts';

type Choose = Step & { do: 'choose' };

const MAX_CHOICES = 12;

/** The user's words, against the options. */
function match(walk: Walk, { slot, otherwise }: Choose, options: Option[]): Match<Option> {
  const { request } = walk;
  const said = request[slot] ?? otherwise;
  if (said === undefined) {
    // Nobody is paid by default. The account that the bank itself proposes will do, and the dialog shows it.
    const proposed = slot === 'source' ? options.find((option) => option.selected) : undefined;
    const choice = proposed ?? (slot !== 'payee' && options.length === 1 ? options[0] : undefined);
    return choice ? { kind: 'one', choice } : { kind: 'unsure', choices: options };
  }
  const found = matchChoice(said, options);
  // One list may hold each of a biller's connections.
  const narrowed =
    slot === 'payee' && found.kind === 'unsure' && request.connection
      ? matchChoice(request.connection, found.choices)
      : undefined;
  const exactly = narrowed?.kind === 'one' && matchChoice(said, [narrowed.choice]).kind === 'one';
  return exactly ? narrowed : found;
}

function question(walk: Walk, step: Choose, found: Match<Option>, options: Option[]): Question {
  const said = walk.request[step.slot];
  const offered = found.kind === 'unsure' ? found.choices : options;
  const lead =
    found.kind === 'none'
      ? `The bank does not list “${said ?? step.otherwise ?? ''}”. `
      : said !== undefined && offered.length === 1
        ? `The bank does not list “${said}” by that name. `
        : '';
  const more =
    offered.length > MAX_CHOICES
      ? ` These are the first ${String(MAX_CHOICES)} of ${String(offered.length)}; you can also type a name.`
      : '';
  const choices = offered.slice(0, MAX_CHOICES).map(({ label }) => {
    const name = leadingName(label);
    const detail = label.slice(label.indexOf(name) + name.length).replace(/^[\s([·|,–—-]+|[)\]]$/g, '');
    return { label: name, detail: detail || undefined, change: { [step.slot]: withoutBalance(label) } };
  });
  return { slot: step.slot, text: `${lead}${step.ask}${more}`, choices };
}

function offeredFor(walk: Walk, { slot }: Choose, all: Option[]): Option[] {
  const payee = walk.form.entries.get('payee')?.text;
  const isPayee = (option: Option): boolean =>
    payee !== undefined && leadingName(option.label) === leadingName(payee) && sameParty(option.label, payee);
  return slot === 'source' ? all.filter((option) => !isPayee(option)) : all;
}

/** A form that fills in the amount by itself is as good as filled. */
function armIfPriced(walk: Walk, state: PageState): void {
  const shown = sumOf(walk.control(state, 'amount')?.element.value ?? '', walk.parts.bank.currency());
  if (shown && shown.minor > 0) walk.arm();
}

async function typeIn(walk: Walk, step: Choose): Promise<void> {
  const { slot } = step;
  const usable = (value: string | undefined): boolean =>
    value !== undefined && (slot === 'payee' || /\d{4}/.test(value));
  while (!usable(walk.request[slot]))
    await walk.ask(slot === 'payee' ? { slot, text: step.ask } : questionFor(slot, walk.request));
  await fill(walk, slot, walk.request[slot] ?? '');
}

/** The history that was noted must be that of the account that pays. */
function checkWitnessed(walk: Walk, source: string): void {
  const noted = walk.before?.account;
  if (noted === undefined || sameParty(noted, source) || walk.request.source === source) return;
  walk.record.amend({ source });
  throw new StartOver('the history that I noted is of another account');
}

export async function choose(walk: Walk, step: Choose): Promise<void> {
  const { page, form, record } = walk;
  const { slot } = step;
  for (;;) {
    const state = slot === 'payee' ? (await walk.needControl(slot)).state : await page.look();
    const control = walk.control(state, slot);
    if (!control || control.element.disabled) return;
    if (control.element.role === 'textbox') return typeIn(walk, step);

    const all = optionsOf(control.element, state);
    const options = offeredFor(walk, step, all);
    if (options.length === 0) throw new Impossible(`The bank offers no ${FIELD_NAMES[slot]} to choose.`);
    const found = match(walk, step, options);
    if (found.kind !== 'one') {
      await walk.ask(question(walk, step, found, options));
      continue;
    }

    const { label, value, selected } = found.choice;
    if (slot === 'source') checkWitnessed(walk, withoutBalance(label));
    if (slot === 'payee') record.amend({ payee: withoutBalance(label) });
    form.entries.set(slot, { text: label, choice: { value, others: all.filter((option) => option !== found.choice) } });
    armIfPriced(walk, state);
    if (!selected) await chooseOption(page, state, control.element, found.choice);
    const after = selected ? state : await page.waitFor((now) => holdsChoice(walk, now, slot) && now, 1500);
    if (!after) throw new PageTrouble(`the page did not keep “${label}” as the ${FIELD_NAMES[slot]}`);
    armIfPriced(walk, after);
    walk.did(`${selected ? 'Kept' : 'Chose'} “${withoutBalance(label)}”`, control.method);
    return;
  }
}

/** Reads a choice back. */
export function holdsChoice(walk: Walk, state: PageState, slot: Choose['slot']): boolean {
  const control = walk.control(state, slot);
  const chosen = control && optionsOf(control.element, state).find((option) => option.selected);
  return (
    chosen !== undefined && withoutBalance(chosen.label) === withoutBalance(walk.form.entries.get(slot)?.text ?? '')
  );
}
