import type { ButtonHTMLAttributes, VNode } from "preact";
import { useMarking } from "./context";
import type { Action } from "./context";
import { focusWork } from "./work-cursor";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  does: Action;
  /** The key that does the same. */
  shortcut?: string;
}

export function Button({ does, shortcut, children, ...attributes }: ButtonProps): VNode {
  const { act } = useMarking();
  const onClick = ({ detail }: MouseEvent): void => {
    // After a click with the mouse, Enter and Space belong to the work again.
    if (detail > 0) focusWork();
    act(does);
  };
  return (
    <button type="button" onClick={onClick} {...attributes}>
      {children}
      {shortcut && [" ", <kbd>{shortcut}</kbd>]}
    </button>
  );
}
