export const GOAL_GROUPS = {
  safety: 'Safety',
  debt: 'Debt',
  home: 'Home and vehicle',
  family: 'Family',
  growth: 'Growth',
  life: 'Work and life',
} as const;
export type GoalGroup = keyof typeof GOAL_GROUPS;

/** Whose money meets a goal: a pot of its own, the buffer, the debt payments, or long-term investments. */
export const FUNDINGS = ['pot', 'buffer', 'debt', 'long-term'] as const;
export type Funding = (typeof FUNDINGS)[number];

interface GoalType {
  name: string;
  group: GoalGroup;
  /** What is offered at first. */
  months: number;
  funding: Funding;
  why: string;
}

function goal(group: GoalGroup, name: string, months: number, why: string, funding: Funding = 'pot'): GoalType {
  return { name, group, months, funding, why };
}

export const GOALS = {
  'emergency-fund': goal('safety', 'Emergency fund', 12, 'A bad month need not become a loan.', 'buffer'),
  'health-cover': goal('safety', 'Health cover premium', 6, 'One hospital stay can undo years of saving.'),
  'life-cover': goal('safety', 'Life cover premium', 6, 'Those who rely on your income keep one.'),
  'medical-reserve': goal('safety', 'Medical reserve', 36, 'Insurance leaves some bills unpaid.'),

  'clear-cards': goal('debt', 'Clear credit cards', 12, 'Few things cost as much as card interest.', 'debt'),
  'clear-loans': goal('debt', 'Clear personal and education loans', 36, 'Each closed loan frees its EMI.', 'debt'),
  'debt-free': goal('debt', 'Be free of all debt', 84, 'All that you earn is then yours to direct.', 'debt'),

  'home-deposit': goal('home', 'Home deposit', 60, 'A larger deposit means a smaller loan.'),
  renovation: goal('home', 'Home renovation', 30, 'Work paid for from savings carries no interest.'),
  car: goal('home', 'Car', 36, 'A car loses value while a loan on it does not.'),
  'two-wheeler': goal('home', 'Two-wheeler', 12, 'It can be bought outright with a little notice.'),

  wedding: goal('family', 'Wedding', 24, 'A marriage can start without a loan.'),
  baby: goal('family', 'A new baby', 12, 'Costs rise just as an income may pause.'),
  'child-education': goal('family', 'Child’s education', 144, 'Fees fall due on a date that cannot move.'),
  'parents-care': goal('family', 'Care for parents', 48, 'Help can be given when it is needed.'),

  retirement: goal('growth', 'Retirement', 300, 'Savings have to take over from a salary.', 'long-term'),
  independence: goal('growth', 'Financial independence', 216, 'Work becomes a choice.', 'long-term'),
  wealth: goal('growth', 'Build long-term wealth', 120, 'Time does most of the work.', 'long-term'),
  legacy: goal('growth', 'Leave a legacy', 240, 'It passes on to the people and causes you choose.'),

  study: goal('life', 'Further study', 30, 'You can study without a loan to repay afterwards.'),
  business: goal('life', 'Start a business', 48, 'A venture needs time before it pays.'),
  'career-break': goal('life', 'Career break', 36, 'Time off is restful once it is paid for.'),
  travel: goal('life', 'A big trip', 12, 'You come home to no bill.'),
} satisfies Record<string, GoalType>;
export type GoalKind = keyof typeof GOALS;
