import { phrases } from '../phrases.ts';

/** Shorthand and misspellings that no rule would find. */
export const RESPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    please: 'pls plz plzz pl pleas pliz pleez plss',
    you: 'u',
    paid: 'payed',
    dont: 'donot dnt',
    what: 'wat wht',
    whats: 'wats',
    much: 'mch',
    with: 'wid',
    bill: 'bll',
    account: 'a/c ac acc acct acnt',
    amount: 'amt',
    balance: 'bal',
    transfer: 'trf xfer tranfer tfr trnsfr',
    transactions: 'txn txns trxn trxns',
    payment: 'pymt pmt',
    electricity: 'elec',
    recharge: 'rchg rechg',
    tomorrow: 'tmrw tmr tomo tommorow 2moro',
    from: 'frm',
    send: 'snd',
    thanks: 'thx thanx ty tq thankyou',
    rupees: 'rupes ruppes rupess rupies',
    and: '& n',
    except: 'xcept xcpt',
    week: 'wk',
    month: 'mnth mth',
    every: 'evry',
    power: 'pwr',
  }).flatMap(([word, spellings]) => spellings.split(' ').map((spelling) => [spelling, word])),
);

/** Words whose typos are put right. */
export const KEY_WORDS = `pay send buy sell bill bills gold card credit phone email mobile water loan payee update
  change check please money total grams lakh transfer balance electricity recharge transaction transactions address
  beneficiary account minimum rupees dollars savings salary broadband insurance statement payment purchase tomorrow
  thousand hundred internet instead dont cancel recent spent spending expenses subscriptions autopay pending
  except everything`.split(/\s+/);
/** Real words that are one slip from a key word. */
export const NOT_TYPOS = new Set(
  'statesman saving sayings shavings collars dollar salaar intranet goold emil sped sent sending spend pent speeding subscription expanses recant resent recept'.split(
    ' ',
  ),
);
/** A full stop after one of these does not end a sentence. */
export const ABBREVIATION = /^(?:rs|re|inr|no|mr|mrs|ms|dr|smt|shri|pvt|ac|acc|amt|min|[a-z])$/;

export const FILLER = phrases(`please|kindly|just|now|quickly|quick|immediately|urgently|urgent|asap|today|hey|hi|hello,
  ok|okay|alright|well|um|uh|hmm|oh|finpilot|sir|madam|bro|buddy|dude|yaar|ji|na|thanks|only|also|again|first|then|so,
  yes|yeah|sure|finally|simply|really|online, thank you, thanks a lot, right now|away, at once, for me|us, as well, too,
  go ahead and?, i|id would|shall|will? be? very|most? grateful|obliged|thankful|glad if, appreciate it? if, if possible, if you can|could|would, if you dont mind, when you can, when you get a chance,
  if it is? not|no too? much? trouble|bother|problem, if its not|no too? much? trouble|bother|problem, if you please,
  if it is? convenient|possible, if convenient, if you have|get|find the|a? time|moment|minute, if i may,
  as soon as possible, good morning|afternoon|evening, do me a favour|favor and?, do one thing, do the needful,
  itself|instantly|directly|pronto|fast|straightaway|dear|mate, straight away, thanks in advance, be a dear and?,
  after that, real quick, no problem|worries|rush|hurry, without fail|delay, one more thing, by the way`);

export const COURTESY = phrases('please|thanks|ok|okay|yes, thank you, no problem|worries|rush|hurry');
export const MODAL_YOU = phrases('can|could|would|will you');

/** What comes before the verb of a request. */
export const LEAD_IN = phrases(`can|could|would|will you|we, can|could|may i, would you mind|like|be able? to?,
  are you able to, is it possible for? you? to, i|we really|just|also|now? want|need|wish|have|got|wanted you? to,
  i|we would? like|love you? to, id|wed like|love you? to, i|we wanna|gotta|must|need|want|should, ive got to,
  want|need|like|have you? to, wanna|gotta|lets, let me|us, help me|us? to|with|in?, i need|want some|your? help to|with|in?,
  im|am trying|looking|ready|going to, i am trying|looking|ready|going to, its time to, it is time to, time to,
  dont|never forget to, do not forget to, make sure to|you, be sure to, try to|and, i request you to, request you to,
  you can|should|may, i was wondering if you could|can, i was hoping you could|would, proceed to|with,
  make|do|start|initiate|process|complete|arrange a|an|the|my new|bank|money|fund|funds|quick?,
  make|initiate|process|complete, set up a|an, get help, can|could|will|would anyone|someone|somebody,
  assist me|us? to|with|in?, give|lend me a hand to|with|in?, is there? anyone|someone|somebody ... help me? to|with?,
  i|we need|want|could use? some|your|a? little? help|assistance|hand to|with|in?, need some? help|assistance to|with|in?,
  i|id would? like|love|appreciate some|your? help|assistance to|with|in?, would you be so? kind enough|as? to,
  can|could i get some? help|assistance to|with|in?, im|am ready to,
  do you think you can|could, i think i need|have to, i think i should, i|id would? like|love for you to, i need for you to,
  i want|need|wanted to know if you can|could, can|could i use|get|ask you to, i require some|your? help|assistance to|with|in?,
  im|am in need of some? help|assistance to|with|in?, i am in need of some? help|assistance to|with|in?, i should probably,
  im wanting|needing|hoping|wishing to, i am wanting|needing|hoping|wishing to, i desire to, allow me to, am i able to,
  will you be able to, would it be possible for? you? to, is there a|any way you can|could, how about, have my|the bank,
  im going to need you? to`);

export const DETERMINER = phrases('my|our|the|a|an|this|that|own');
export const DEFINITE = phrases('my|our|the|this|her|his');
export const PREPOSITION = phrases(`to|into|from|for|of|on|in|at|with|using|via|through|by|towards|toward|as|against,
  onto|between|before|after|worth`);
export const CONNECTOR = phrases('and|then|also|but|so|plus|next');
export const SEQUENCE = phrases('and|then|plus');
export const ALTERNATIVE = phrases('or|either');
export const PRONOUN = phrases('it|that|this|him|her|them');

/** Before a verb, these show that it is being talked about rather than asked for. */
export const FRAMING = phrases(`i|we|he|she|they|you|ill|im|ive|it|its|to|is|are|was|were|am|be|been|do|does|did,
  will|would|can|could|shall|should|might|must|has|have|had|what|whats|when|where|why|how|who|which|much|about|of,
  know|see|wonder|wondering|open|view|whens|hows|wheres|whether`);

/** Never part of a name. */
export const FUNCTION_WORD = phrases(`me|us|myself|mine|your|his|their|some|any|all|both|every|each|these|those|there,
  here|not|no|off|up|out|over|back|more|other|another|same|new|amount|money|cash|funds|fund|sum|bill|bills|payment,
  payments|dues|due|account|accounts|balance|pending|latest|upcoming|unpaid|overdue|monthly|month|months|last|week,
  previous|number|connection|actually|instead|rather|sorry|wait|because|since|if|paid|done|someone|somebody|one|named,
  called|once|twice|thrice|confirm|revert|usual|dated|whatever|everything|double|way|possible|available|remaining|left|plan|pack|thats|id|like|want|need|use|get|needs|total|full|than`);

export const DO_NOT = phrases('dont|never, do not, no need to');
export const NEGATION = phrases(
  'dont|not|never|neither|nor|wont|shouldnt|mustnt|nahi|mat, no need|more, hold off, stop paying|sending',
);
/** These hold a negative word and refuse nothing. */
export const NOT_A_NEGATION = phrases(`dont|never forget to, do not forget to, if you dont mind, without fail|delay,
  no problem|worries|rush|hurry`);
/** What follows is not wanted: "Airtel, not Jio". */
export const EXCLUSION = phrases('not, instead of, rather than, other than, except for?');
export const CORRECTION = phrases('no|nope|sorry|actually|wait|oops|rather|instead|correction, i mean|meant');
export const CORRECTION_LEAD = phrases('no|nope|sorry|actually|wait|oops|correction, wrong number|email|address?');
export const CONDITION = phrases(`if|suppose|supposing|imagine|assuming|hypothetically|unless|whenever|maybe|perhaps,
  once|when|after|until ... is|are|gets|get|comes|arrives|drops|falls|rises|goes|reaches|hits|say|confirm|credited,
  in case, thinking of|about, as soon as, once|after|when i|he|she|they|we, provided|providing that|i|the|my|there|it|its|we|you|he|she|they|our, as|so long as, on condition, subject to`);
export const ASKING_WHEN = phrases('when is|are|was|do|does|did|will|should|must');
export const REPORTED = phrases(
  'said|says|saying|told|asked|asking|asks|wants|wrote|example|pretend|translate, dear customer|user|consumer|subscriber',
);
export const SUBJECT = phrases('my|our|the|his|her|their|he|she|they|it|its|there|i|we|im|ive');
export const THANKS_FOR = phrases('thanks for, thank you for');
/** May stand between a "not" and the verb that it refuses. */
export const BEFORE_REFUSED = phrases('to|want|wanna|going|need|you|ever|even|like|wish|have|yet|on|be');
export const DOER = phrases('i|we|he|she|they');
export const HEDGE = phrases('check|track|will|might|usually|cannot|cant|couldnt|unable|tried|debited|credited');
export const HOW_OR_WHETHER = phrases('how|why|did|should|shall');
export const QUESTION = phrases(`what|whats|when|whens|where|why|how|hows|who|which|whether, should|shall i|we,
  is|are|do|does|will|would|am i|it|there|my|the|you|this`);

const PAST_VERBS = 'paid|sent|transferred|transfered|bought|sold|recharged|debited|deducted|charged';
export const PAST_VERB = phrases(PAST_VERBS, 'received|got|came|spent');
export const PAST = phrases(`did|didnt|have|havent|had i|we|you ... pay|send|transfer|buy|sell|recharge|${PAST_VERBS},
  i|we|ive|you have|had? just|already|never? ${PAST_VERBS}, was|were|been|got|already ... ${PAST_VERBS},
  is|are my|the|it ... ${PAST_VERBS}, did|has|was ... payment|transfer|recharge, go|went|gone through,
  thanks for ... paying|payment|transfer|sending|buying|recharge, thank you for ... paying|payment|transfer|sending|buying|recharge`);

/** A remark that explains a request and holds none of its values. */
export const REASON = phrases(`because|since|coz|bcoz|cause, as i|it|he|she|they|its, so that|i|it|he|she|they,
  to avoid|prevent|cover|keep, before it|its|they|the`);
export const REMARK = phrases('i|we|he|she|they|ive|im|was|were|have|has|had|last|usually|balance|limit');

const DAYS = 'monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|payday';
export const LATER = phrases(`tomorrow|later|tonight|recurring|repeating|autopay|automatically|automatic|sip|regularly,
  schedule|scheduled|someday|sometime|eventually|${DAYS}, auto pay|debit, standing instruction|order, afterwards $,
  every|each|per other|#? day|week|month|months|year|quarter|morning|${DAYS}, every #, once|twice a day|week|month|year,
  every|each|alternate weekday|weekdays|workday|working|business|fortnight|evening|night|alternate|second|few|days|weeks,
  every|each one|two|three|four|five|six|twelve|other, on weekdays|weekends|mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays,
  day|days|week|weeks before|after ... due, next|coming week|month|year, in|after #|a|an|one|two|three|few few? minutes|hour|hours|day|days|week|weeks|month|months,
  at # am|pm|oclock, at noon|midnight, this|the evening|afternoon, end of the|this? month|week|day, month end,
  on the|its? due date, on the? first|second|third|fifth|tenth|fifteenth|last of|day, on the first|fifth|tenth $`);
/** Repeating, unless it only describes the bill: "my monthly bill". */
export const FREQUENCY = phrases('daily|weekly|monthly|quarterly|yearly|annually|fortnightly');
export const BEFORE_DATE = phrases('on|at|after|from|starting|in the?');
/** A date after these is a deadline or a description, and paying now meets it. */
export const DEADLINE = phrases(`due|expires|expiring|ends|dated|generated is|on|by|in? the|this?, by|before the|this?,
  date is`);

/** So is a date before these: "tomorrow is the last date". */
export const IS_DEADLINE = phrases('due, is the|its? due|last|deadline, last date|day');

export const STOP = phrases(`stop|cancel|abort|halt|quit|nevermind|reject|enough, never mind, forget|leave|drop it|that,
  forget about it, dont do it|that, do not do it|that, dont proceed|continue, do not proceed|continue, hold on`);
export const REPEATING = phrases(
  'autopay|sip|schedule|scheduled|recurring|repeating|automatic|automatically|regularly, auto pay|debit, standing instruction|order',
);
/** With a capital, and where a payee stands, these are people. */
export const ALSO_NAMES = new Set(['bill', 'will', 'sunday', 'monday', 'friday']);
