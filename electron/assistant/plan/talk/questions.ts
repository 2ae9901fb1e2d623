import type { Suggestion } from '../../../../shared/app/conversation.ts';
import { inEnglish, t } from '../../../../shared/language.ts';
import { goalGroupNames, type GoalGroup, GOALS } from '../../../../shared/plan/goals.ts';
import type { DraftDebt, Inputs } from '../../../../shared/plan/inputs.ts';
import { SAMPLES } from '../../../../shared/plan/samples.ts';
import { phrase } from '../../../../shared/text.ts';
import { FIELDS, isFigureField } from './fields.ts';
import { lackingIn } from './lists.ts';
import { type Asked, type PlanReply, skipButton } from './reply.ts';

export function startQuestion(): PlanReply {
  return {
    text: t`Let’s make a plan, in six short steps. How would you like to begin?`,
    asks: ['start'],
    suggestions: [
      { label: t`From my statements`, says: 'Fill my plan from my statements' },
      { label: t`Try a sample`, says: 'Try a sample' },
      { label: t`Start blank`, says: 'Start a blank plan' },
    ],
  };
}

export function sampleQuestion(): PlanReply {
  const says = ['Try the costly card sample', 'Try the freelancer sample', 'Try the wedding sample'];
  return {
    text: t`Which household shall we try? Each is invented, and its plan is only for practice.`,
    asks: ['start'],
    suggestions: Object.values(SAMPLES).map(({ title }, at) => ({
      label: title(),
      says: says[at] ?? inEnglish(title),
    })),
  };
}

export function catalogue(group: GoalGroup): PlanReply {
  const goals = Object.values(GOALS).filter((goal) => goal.group === group);
  return {
    text: t`Choose one, or say it in your own words.`,
    asks: ['goals'],
    suggestions: goals.map(({ name }) => ({ label: name(), says: inEnglish(name) })),
  };
}

function none(): Suggestion {
  return { label: t`None`, says: 'None' };
}

function debtQuestion({ household }: Inputs): string {
  const debt = household.debts.find((each) => lackingIn(each).length > 0);
  const [piece] = debt ? lackingIn(debt) : [];
  const name = debt?.name ?? '';
  if (piece === 'balanceMinor')
    return phrase(
      t`${name}: how much do you still owe?`,
      debt?.kind === 'other' && t`Say its kind too, as in “home loan, 30L”.`,
    );
  return piece === 'aprPercent'
    ? t`${name}: what is its yearly interest rate (APR)?`
    : t`${name}: what is its minimum or EMI each month?`;
}

function isNewCard(debt: DraftDebt | undefined): boolean {
  return debt?.kind === 'card' && debt.purchasesMinor === undefined;
}

function wording(asks: Asked[], inputs: Inputs): Pick<PlanReply, 'text' | 'suggestions'> {
  const { household, goals } = inputs;
  const skip = [skipButton()];
  const lone = asks.length === 1;
  switch (asks[0]) {
    case 'name':
      return { text: t`First, you. What shall I call you, and how old are you?` };
    case 'age':
      return { text: t`How old are you?` };
    case 'status':
      return {
        text: t`Are you working or retired?`,
        suggestions: [
          { label: t`Working`, says: 'Working' },
          { label: t`Retired`, says: 'Retired' },
        ],
      };
    case 'incomeMinor':
      if (household.earners.length > 1) return { text: t`What do you take home each month, all of you together?` };
      return {
        text:
          household.status === 'retired'
            ? t`What is your pension each month?`
            : phrase(
                t`What do you take home each month?`,
                t`If two of you earn, say “I earn 1.2L, my wife earns 80k”.`,
              ),
      };
    case 'sips':
      return {
        text: t`Do you already invest each month? Say “SIPs 20k”, or name each: “index fund 15k, PPF 5k”.`,
        suggestions: [none(), ...skip],
      };
    case 'yearly':
      return {
        text: t`Any yearly bills that are not in your monthly figures? For example, “school fees 90k in April, car insurance 18k”.`,
        suggestions: [none(), ...skip],
      };
    case 'essentialsMinor':
      return {
        text: lone
          ? t`What goes each month on essentials, such as rent, food and bills? Leave out EMIs.`
          : t`What goes each month on essentials (rent, food and bills, but no EMIs), and what on lifestyle? For example, “essentials 38k, lifestyle 12k”.`,
      };
    case 'lifestyleMinor':
      return { text: t`What goes each month on lifestyle, such as eating out, shopping and trips?` };
    case 'debts':
      return household.debts.length > 0
        ? {
            text: phrase(
              t`Any other debt?`,
              isNewCard(household.debts.at(-1)) && t`If you still use the card, say “I spend 20k a month on it”.`,
            ),
            suggestions: [{ label: t`That’s all`, says: 'That’s all' }],
          }
        : {
            text: t`Do you have any debts? Name one, or tell me all of it: “credit card 1.8L at 41%, minimum 9000”.`,
            suggestions: [none()],
          };
    case 'debt':
      return { text: debtQuestion(inputs) };
    case 'goals': {
      const labels = Object.values(goalGroupNames());
      const groups = Object.values(inEnglish(goalGroupNames)).map((name, at) => ({
        label: labels[at] ?? name,
        says: `${name} goals`,
      }));
      return goals.length > 0
        ? {
            text: phrase(
              t`Any other goal?`,
              goals.length === 2 && t`To put one first, say “make the car high priority”.`,
            ),
            suggestions: [{ label: t`That’s all`, says: 'That’s all' }, ...groups],
          }
        : {
            text: t`What are you saving for? Choose a group, or use your own words: “wedding in 18 months, 10 lakh”.`,
            suggestions: groups,
          };
    }
    case 'goal':
      return {
        text: t`When do you want it, and what would it cost today? Skip to leave it as it is.`,
        suggestions: skip,
      };
    case 'stability':
      return {
        text: t`Three questions about risk. How steady is your income, from 1 (very uneven) to 5 (very steady)?`,
        suggestions: [...['1', '2', '3', '4', '5'].map((says) => ({ label: says, says })), ...skip],
      };
    case 'reaction':
      return {
        text: t`If your investments fell by a fifth, what would you do?`,
        suggestions: [
          { label: t`Sell them`, says: 'Sell' },
          { label: t`Wait it out`, says: 'Wait it out' },
          { label: t`Buy more`, says: 'Buy more' },
          ...skip,
        ],
      };
    case 'dependants':
      return { text: t`How many people depend on your income?`, suggestions: [none(), ...skip] };
    default: {
      const labels = asks.filter(isFigureField).map((field) => FIELDS[field].label().toLowerCase());
      return {
        text: phrase(
          lone
            ? t`How much do you have in ${labels.join()}?`
            : t`How much do you have in each of these: ${labels.join(', ')}? Name each figure, or give them in that order.`,
          asks.includes('investmentsMinor') && t`Name any EPF, PPF or NPS apart, as in “EPF 6L”.`,
        ),
        suggestions: [none(), ...skip],
      };
    }
  }
}

export function question(asks: Asked[], inputs: Inputs): PlanReply {
  return { ...wording(asks, inputs), asks };
}
