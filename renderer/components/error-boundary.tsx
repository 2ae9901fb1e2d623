import { Component, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Failed } from './placard.tsx';

interface State {
  failed: boolean;
}

export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError(): State {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Failed
        title={t`This screen could not be shown`}
        text={t`Only the display failed. Your records are as they were, and nothing is paid without your approval.`}
        onRetry={() => {
          this.setState({ failed: false });
        }}
      />
    );
  }
}
