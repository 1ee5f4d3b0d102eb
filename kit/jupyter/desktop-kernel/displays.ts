// Where pictures and reports go: to the cell that is running, or that ran last.
type Send = (display: object, isUpdate: boolean) => void;

let send: Send | undefined;

export function sendDisplaysTo(chosen: Send): void {
  send = chosen;
}

export const publishDisplay: Send = (display, isUpdate) => send?.(display, isUpdate);
