import { Component, type ReactNode } from "react";
import { Dead } from "./Page";

/** Without it, a fault in drawing would leave a blank page. */
export class Boundary extends Component<{ readonly children: ReactNode }, { readonly fault?: string }> {
  override state: { readonly fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: String(error) };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    if (fault === undefined) return this.props.children;
    return <Dead title="This page has failed">Your games are safe. Reload to go on. The fault: {fault}</Dead>;
  }
}
