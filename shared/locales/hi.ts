import answers from './hi/answers.json' with { type: 'json' };
import approval from './hi/approval.json' with { type: 'json' };
import billsInChat from './hi/bills-in-chat.json' with { type: 'json' };
import booksMessages from './hi/books-messages.json' with { type: 'json' };
import books from './hi/books.json' with { type: 'json' };
import browser from './hi/browser.json' with { type: 'json' };
import channels from './hi/channels.json' with { type: 'json' };
import connecting from './hi/connecting.json' with { type: 'json' };
import conversation from './hi/conversation.json' with { type: 'json' };
import desktop from './hi/desktop.json' with { type: 'json' };
import dialogue from './hi/dialogue.json' with { type: 'json' };
import errands from './hi/errands.json' with { type: 'json' };
import faults from './hi/faults.json' with { type: 'json' };
import history from './hi/history.json' with { type: 'json' };
import lessons from './hi/lessons.json' with { type: 'json' };
import namesAndRefusals from './hi/names-and-refusals.json' with { type: 'json' };
import passphrase from './hi/passphrase.json' with { type: 'json' };
import moneyImport from './hi/money-import.json' with { type: 'json' };
import moneyScreen from './hi/money-screen.json' with { type: 'json' };
import moneyWorth from './hi/money-worth.json' with { type: 'json' };
import planAdvice from './hi/plan-advice.json' with { type: 'json' };
import planFromBooks from './hi/plan-from-books.json' with { type: 'json' };
import planKeepingUp from './hi/plan-keeping-up.json' with { type: 'json' };
import planLabels from './hi/plan-labels.json' with { type: 'json' };
import planMonth from './hi/plan-month.json' with { type: 'json' };
import planRuling from './hi/plan-ruling.json' with { type: 'json' };
import planScreen from './hi/plan-screen.json' with { type: 'json' };
import plan from './hi/plan.json' with { type: 'json' };
import proof from './hi/proof.json' with { type: 'json' };
import questions from './hi/questions.json' with { type: 'json' };
import readings from './hi/readings.json' with { type: 'json' };
import safety from './hi/safety.json' with { type: 'json' };
import schedules from './hi/schedules.json' with { type: 'json' };
import screens from './hi/screens.json' with { type: 'json' };
import settingsModels from './hi/settings-models.json' with { type: 'json' };
import settings from './hi/settings.json' with { type: 'json' };
import sitting from './hi/sitting.json' with { type: 'json' };
import statementWarnings from './hi/statement-warnings.json' with { type: 'json' };
import steps from './hi/steps.json' with { type: 'json' };
import tasks from './hi/tasks.json' with { type: 'json' };
import taught from './hi/taught.json' with { type: 'json' };
import tax from './hi/tax.json' with { type: 'json' };
import teaching from './hi/teaching.json' with { type: 'json' };
import upi from './hi/upi.json' with { type: 'json' };
import voice from './hi/voice.json' with { type: 'json' };
import whatHappened from './hi/what-happened.json' with { type: 'json' };
import whatIf from './hi/what-if.json' with { type: 'json' };
import workflows from './hi/workflows.json' with { type: 'json' };
import yourData from './hi/your-data.json' with { type: 'json' };

/** Model-written, and not yet read by a native speaker. Each key is an English sentence that is given to `t`. */
export const HINDI: ReadonlyMap<string, string> = new Map(
  [
    answers,
    approval,
    billsInChat,
    booksMessages,
    books,
    browser,
    channels,
    connecting,
    conversation,
    desktop,
    dialogue,
    errands,
    faults,
    history,
    lessons,
    namesAndRefusals,
    passphrase,
    moneyImport,
    moneyScreen,
    moneyWorth,
    planAdvice,
    planFromBooks,
    planKeepingUp,
    planLabels,
    planMonth,
    planRuling,
    planScreen,
    plan,
    proof,
    questions,
    readings,
    safety,
    schedules,
    screens,
    settingsModels,
    settings,
    sitting,
    statementWarnings,
    steps,
    tasks,
    taught,
    tax,
    teaching,
    upi,
    voice,
    whatHappened,
    whatIf,
    workflows,
    yourData,
  ].flatMap((area) => Object.entries(area)),
);
