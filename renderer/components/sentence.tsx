import { Children, Fragment, type ReactNode } from 'react';

const MARK = '\uFFFC';

interface Props {
  /** Is given one slot for each child, in their order. */
  words: (...slots: string[]) => string;
  children: ReactNode;
}

/** A translated sentence with elements in it, at whichever places the language gives them. */
export function Sentence({ words, children }: Props): ReactNode {
  const elements = Children.toArray(children);
  const pieces = words(...elements.map((_, at) => `${MARK}${String(at)}${MARK}`)).split(/\uFFFC(\d)\uFFFC/);
  return pieces.map((piece, at) => <Fragment key={at}>{at % 2 === 0 ? piece : elements[Number(piece)]}</Fragment>);
}
