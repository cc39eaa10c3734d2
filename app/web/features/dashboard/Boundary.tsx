import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  /** When this changes, the children get another try. */
  attempt: unknown;
  fallback: (error: Error) => ReactNode;
  children: ReactNode;
}

/** Keeps a widget that throws from taking its neighbours with it. */
export class Boundary extends Component<BoundaryProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override componentDidUpdate({ attempt }: BoundaryProps): void {
    if (this.state.error && attempt !== this.props.attempt) this.setState({ error: undefined });
  }

  override render(): ReactNode {
    return this.state.error ? this.props.fallback(this.state.error) : this.props.children;
  }
}
