/** Catches rendering errors, which Ink would otherwise draw as a stack trace. */
import { Component, type ReactNode } from 'react';

interface ErrorBoundaryProps {
  readonly onError: (error: Error) => void;
  readonly children?: ReactNode;
}

/** Renders its children. If they throw, it calls `onError` and renders nothing. */
export class ErrorBoundary extends Component<ErrorBoundaryProps> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): object {
    return { hasFailed: true };
  }

  override componentDidCatch(error: Error): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
