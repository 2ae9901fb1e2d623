import { unlessAborted } from '../../../shared/abort.ts';
import { t } from '../../../shared/language.ts';
import type { ApprovalDialog } from '../../../shared/tasks/approval.ts';

/**
 * A large data file is used while its pages are still being checked. No approval is asked until they have all passed,
 * so a damaged file is found before money moves.
 */
export function afterCheck(sound: Promise<boolean>, dialog: Required<ApprovalDialog>): ApprovalDialog {
  return {
    prepare: () => dialog.prepare(),
    async show(request, signal) {
      if (!(await unlessAborted(sound, signal)))
        throw new Error(t`FinPilot’s data is damaged, so nothing can be approved.`);
      return dialog.show(request, signal);
    },
  };
}
