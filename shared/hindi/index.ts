import { answers } from './answers.ts';
import { approval } from './approval.ts';
import { billsInChat } from './bills-in-chat.ts';
import { books } from './books.ts';
import { browser } from './browser.ts';
import { channels } from './channels.ts';
import { connecting } from './connecting.ts';
import { conversation } from './conversation.ts';
import { desktop } from './desktop.ts';
import { dialogue } from './dialogue.ts';
import { errands } from './errands.ts';
import { faults } from './faults.ts';
import { lessons } from './lessons.ts';
import { planAdvice } from './plan-advice.ts';
import { planFromBooks } from './plan-from-books.ts';
import { planKeepingUp } from './plan-keeping-up.ts';
import { planMonth } from './plan-month.ts';
import { planRuling } from './plan-ruling.ts';
import { plan } from './plan.ts';
import { proof } from './proof.ts';
import { questions } from './questions.ts';
import { readings } from './readings.ts';
import { safety } from './safety.ts';
import { schedules } from './schedules.ts';
import { screens } from './screens.ts';
import { sitting } from './sitting.ts';
import { steps } from './steps.ts';
import { tasks } from './tasks.ts';
import { taught } from './taught.ts';
import { tax } from './tax.ts';
import { teaching } from './teaching.ts';
import { upi } from './upi.ts';
import { voice } from './voice.ts';
import { whatHappened } from './what-happened.ts';
import { whatIf } from './what-if.ts';
import { workflows } from './workflows.ts';

/** Model-written, and not yet read by a native speaker. Each key is an English sentence that is given to `t`. */
export const HINDI: ReadonlyMap<string, string> = new Map(
  [
    answers,
    approval,
    billsInChat,
    books,
    browser,
    channels,
    connecting,
    conversation,
    desktop,
    dialogue,
    voice,
    errands,
    faults,
    lessons,
    planAdvice,
    planFromBooks,
    planKeepingUp,
    planMonth,
    planRuling,
    plan,
    proof,
    questions,
    readings,
    safety,
    schedules,
    screens,
    sitting,
    steps,
    tasks,
    taught,
    tax,
    teaching,
    upi,
    whatHappened,
    whatIf,
    workflows,
  ].flatMap((area) => Object.entries(area)),
);
