import { useState } from "react";
import type { ApiError } from "../../client/portable";
import { forPlayers } from "../kit/for-players";

export interface Task {
  readonly running: boolean;
  readonly error?: ApiError;
  readonly run: (work: () => Promise<void>) => void;
}

/** The state of whatever a button sets going. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ running: false });
  const run: Task["run"] = (work) => {
    setState({ running: true });
    work().then(
      () => setState({ running: false }),
      (error: unknown) => setState({ running: false, error: forPlayers(error) }),
    );
  };
  return { ...state, run };
}
