import { Component, type ReactNode } from "react";
import { Dead } from "./Page";

/** Without it, a fault in drawing would leave a blank page. React writes the fault itself to the console. */
export class Boundary extends Component<{ readonly children: ReactNode }, { readonly hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <Dead title="This page has failed">Your games are safe. Reload to go on.</Dead>;
  }
}
