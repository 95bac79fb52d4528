/** A key that opens over a board. */
import { useState, type ReactElement, type ReactNode } from "react";
import "./legend.css";

/** Its sample is centred on the origin. */
export const Key = ({ name, children }: { name: string; children: ReactNode }): ReactElement => (
  <li>
    <svg viewBox="-38 -32 76 64" aria-hidden="true">
      {children}
    </svg>
    {name}
  </li>
);

export const Keystrokes = ({ keys }: { keys: readonly (readonly [key: string, does: string])[] }): ReactElement => (
  <table>
    <caption className="eyebrow">Keys, when the map has the focus</caption>
    <tbody>
      {keys.map(([key, does]) => (
        <tr key={key}>
          <th scope="row">{key}</th>
          <td>{does}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

export function Legend({ children }: { readonly children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <div className="legend small">
      <button aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? "Close legend" : "Legend"}
      </button>
      {open && (
        <div className="stack" tabIndex={0} role="group" aria-label="Legend">
          {children}
        </div>
      )}
    </div>
  );
}
