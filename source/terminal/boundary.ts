/** Catches an error in drawing, which Ink would show as a stack trace. */
import { Component, type ReactNode } from 'react';

/** Draws its children, or nothing once they have thrown. */
export class Boundary extends Component<{ readonly onError: (error: Error) => void; readonly children?: ReactNode }> {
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
