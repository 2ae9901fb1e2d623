import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';

/** Where a figure that the user did not type came from. */
export function Origin({ id, text }: { id?: string; text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p id={id} className="household-origin">
      <FileText />
      <bdi>{text}</bdi>
    </p>
  );
}
