// Decides whether a request means the errand that a recipe is named for. Both are split into an action, the things
// acted on, and values; only the values may differ. If a word is left over, the user is asked before anything starts.
import vocabulary from './vocabulary.json' with { type: 'json' };

type Fit = 'sure' | 'near' | 'none';

/** The parts of a recipe that are needed to match its name. */
interface Named {
  goal: string;
  steps: { options?: string[]; slot?: string; text?: string; between?: [string, string] }[];
  by?: string;
  serves?: object;
}

interface Sense {
  /** The kinds of its verbs. A verb that is not known counts among the things. */
  actions: string[];
  /** It has a verb such as "get" or "need", which goes with opening, ordering and downloading alike. */
  wishes: boolean;
  things: string[];
  /** The things that follow "from". */
  sources: string[];
  /** It speaks of "my" thing, which is likely one that exists already. */
  owned: boolean;
  refuses: boolean;
}

const setOf = (words: string): Set<string> => new Set(words.split(' '));
const SAME_WORDS = Object.entries(vocabulary.sameWords).map(
  ([word, others]) => [new RegExp(`(?<!\\S)(?:${others.join('|')})(?!\\S)`, 'g'), word] as const,
);
const ACTIONS = new Map(
  Object.entries(vocabulary.actions).flatMap(([action, verbs]) => verbs.split(' ').map((verb) => [verb, action])),
);
const WISHES = setOf(vocabulary.wishes);
const REFUSALS = setOf(vocabulary.refusals);
const VAGUE = setOf(vocabulary.vague);
const IGNORED = setOf(`${vocabulary.filler} ${vocabulary.values}`);

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’](?:s\b)?/g, '')
    .replace(/\b(?:turn|switch)\b(.*?)\b(on|off)\b/, (_, what: string, way: string) =>
      way === 'on' ? `enable ${what}` : `disable ${what}`,
    );
  const spaced = (plain.match(/[\p{L}\p{M}\d]+/gu) ?? []).join(' ');
  return SAME_WORDS.reduce((words, [others, word]) => words.replace(others, word), spaced).split(' ');
}

/** Whether the word names a thing. A number is a value instead, unless it is part of a name, as in "Form 15G". */
function isThing(word: string, before: string | undefined): boolean {
  if (/\d/.test(word)) return before === 'form';
  return word !== '' && ![IGNORED, WISHES, ACTIONS, REFUSALS].some((list) => list.has(word));
}

function singular(word: string): string {
  return word.replace(/(?<=\p{L}{3})s$/u, '');
}

function senseOf(text: string): Sense {
  const words = wordsOf(text);
  const places = words.flatMap((word, at) => (isThing(word, words[at - 1]) ? [at] : []));
  const telling = places.filter((at) => !VAGUE.has(words[at] ?? ''));
  const kept = telling.length > 0 ? telling : places;
  const thingsAt = (list: number[]): string[] => list.map((at) => singular(words[at] ?? ''));
  return {
    actions: [...new Set(words.flatMap((word) => ACTIONS.get(word) ?? []))].sort(),
    wishes: words.some((word) => WISHES.has(word)),
    things: thingsAt(kept),
    sources: thingsAt(kept.filter((at) => words.slice(Math.max(0, at - 2), at).includes('from'))),
    owned: words[(kept[0] ?? 0) - 1] === 'my',
    refuses: words.some((word) => REFUSALS.has(word)),
  };
}

/** Writes a run of things as its initials where the other side does: "public provident fund" beside "PPF". */
function abbreviated(things: string[], others: string[]): string[] {
  for (const short of others.filter((word) => word.length > 1 && !things.includes(word))) {
    const at = things
      .map((word) => word.charAt(0))
      .join('')
      .indexOf(short);
    if (at >= 0) return things.toSpliced(at, short.length, short);
  }
  return things;
}

function actionFit(said: Sense, name: Sense): Fit {
  const [asked, taught] = [said.actions.join(), name.actions.join()];
  if (said.refuses !== name.refuses) return 'none';
  if (asked === '' && !said.wishes) return taught === '' && !name.wishes ? 'sure' : 'near';
  // "Take a loan and pay it back over two years" pays nothing.
  if (said.wishes && asked === 'pay' && taught === 'create') return 'near';
  if (asked !== taught && ((asked && taught) || !['create', 'download'].includes(asked || taught))) return 'none';
  // "Get my FD" more likely asks to see an existing deposit than to open one.
  return said.owned && !name.owned && asked === '' && taught !== 'download' ? 'near' : 'sure';
}

/** The words of whatever the errand's form let the user choose or say. */
function valuesOf({ goal, steps }: Named): string[] {
  const labels = steps.flatMap(({ options = [], slot, text }) => (slot && text ? [...options, text] : options));
  const named = wordsOf(goal).map(singular);
  const typed = steps.flatMap(({ between }) => {
    const [before, after] = between ?? [];
    const from = named.indexOf(before ?? '') + 1;
    return from > 0 ? named.slice(from, after ? Math.max(from, named.indexOf(after, from)) : undefined) : [];
  });
  return [...labels.flatMap(wordsOf).map(singular), ...typed];
}

/** Where the name is itself one choice of a list, such as "cheque book" beside "ATM card", another choice will do. */
function otherChoice({ steps }: Named, asked: string[]): string[] | undefined {
  return steps
    .flatMap(({ slot, options = [] }) => (slot === 'said' ? options.map((label) => senseOf(label).things) : []))
    .find((things) => things.length > 0 && things.every((thing) => asked.includes(thing)));
}

export function fitOf(words: string, recipe: Named): Fit {
  const [said, name] = [senseOf(words), senseOf(recipe.goal)];
  const [asked, taught] = [abbreviated(said.things, name.things), abbreviated(name.things, said.things)];
  const byAction = actionFit(said, name);
  if (byAction === 'none') return 'none';
  const values = valuesOf(recipe);
  const fixed = taught.filter((thing) => !values.includes(thing));
  const subject = fixed.length > 0 ? fixed : (otherChoice(recipe, asked) ?? taught);
  if (!subject.some((thing) => asked.includes(thing))) return 'none';

  // Where the errand types what the user says, such as a nominee's name, any words may follow its subject.
  const isOpen = recipe.steps.some(({ between }) => between);
  const judged = isOpen ? asked.slice(0, asked.findLastIndex((thing) => subject.includes(thing)) + 1) : asked;
  const isSame =
    subject.every((thing) => asked.includes(thing) && said.sources.includes(thing) === name.sources.includes(thing)) &&
    judged.every((thing) => taught.includes(thing) || values.includes(thing));
  return isSame ? byAction : 'near';
}

/** The errands that the user taught or imported. A model's recipe has fixed values, and answers only to its own goal. */
export function taughtErrands<Recipe extends Named>(recipes: Recipe[]): Recipe[] {
  return recipes.filter(({ by, serves }) => by && !serves);
}

/** A key for comparing goals exactly, including their values. */
export function goalKey(goal: string): string {
  return (goal.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [])
    .filter((word) => !/^(a|an|the|my|me|new|please|for|of|s)$/.test(word))
    .map(singular)
    .join(' ');
}

/** The one taught errand that the words mean, or else those that they might, the likelier first. */
export function errandsMeant<Recipe extends Named>(
  words: string,
  recipes: Recipe[],
  fit = (recipe: Recipe): Fit => fitOf(words, recipe),
): { sure?: Recipe; near: Recipe[] } {
  const taught = taughtErrands(recipes);
  const named = taught.find(({ goal }) => goalKey(goal) === goalKey(words));
  if (named) return { sure: named, near: [] };
  const fits = Map.groupBy(taught, fit);
  const sure = fits.get('sure') ?? [];
  return sure.length === 1 ? { sure: sure[0], near: [] } : { near: [...sure, ...(fits.get('near') ?? [])] };
}
