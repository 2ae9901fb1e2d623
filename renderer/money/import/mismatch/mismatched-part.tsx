import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { ImportPart, MismatchView } from '../../../../shared/books/books.ts';
import { countEdits, NO_EDITS, type RowEdits } from '../../../../shared/books/row-edits.ts';
import { t } from '../../../../shared/language.ts';
import { listed } from '../../../../shared/plan/wording.ts';
import { Notice, Problem } from '../../../components/notice.tsx';
import { Sentence } from '../../../components/sentence.tsx';
import { invoke } from '../../../state/bridge.ts';
import { useLoaded } from '../../../state/use-loaded.ts';
import { gapSentences } from './gap-wording.ts';
import { PartTotals } from '../preview/part-preview.tsx';
import { PrintedPages } from './printed-pages.tsx';

export interface RowCorrections {
  edits: RowEdits;
  addsUp: boolean;
}

interface Props {
  /** Its place in the file. */
  index: number;
  read: ImportPart;
  mismatch: MismatchView;
  accountId: number | null;
  onReview: (index: number, review: RowCorrections) => void;
  /** The fields that choose its account. */
  children: ReactNode;
}

/** A part whose rows do not add up. The main process works out every figure from the edits, as it will when it saves. */
export function MismatchedPart({ index, read, mismatch, accountId, onReview, children }: Props): ReactNode {
  const [edits, setEdits] = useState(NO_EDITS);
  const { result } = useLoaded(useCallback(() => invoke('import:try-edits', { part: index, edits }), [index, edits]));
  const part = result?.ok ? result.value : read;
  const addsUp = part.gaps.length === 0;
  useEffect(() => onReview(index, { edits, addsUp }), [onReview, index, edits, addsUp]);
  const figures = <bdi>{listed([...new Set(addsUp ? mismatch.sources : part.gaps.map(({ source }) => source))])}</bdi>;

  return (
    <>
      <div role="status">
        <Notice tone={addsUp ? 'good' : 'warning'}>
          <strong className="gap-sentence">
            {addsUp ? t`It adds up.` : gapSentences(part.gaps, part.account).join(' ')}
          </strong>
          {addsUp ? (
            <p>
              <Sentence
                words={(sources) =>
                  countEdits(edits) > 0
                    ? t`With your changes, the rows agree with ${sources}.`
                    : t`The rows agree with ${sources}.`
                }
              >
                {figures}
              </Sentence>
            </p>
          ) : (
            <p>
              <Sentence
                words={(sources) =>
                  t`The rows do not agree with ${sources}. Untick, correct or add rows until they do.`
                }
              >
                {figures}
              </Sentence>
            </p>
          )}
        </Notice>
      </div>
      <Problem text={result?.ok === false ? result.message : null} />
      <div className="mismatched">
        <PrintedPages
          mismatch={mismatch}
          rows={read.rows}
          currency={read.account.currency}
          edits={edits}
          addsUp={addsUp}
          onEdits={setEdits}
        />
        <div className="stack">
          <PartTotals part={part} accountId={accountId} />
          {children}
        </div>
      </div>
    </>
  );
}
