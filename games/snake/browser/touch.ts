// Steering without a keyboard. Each gesture stands for a key.
import { element } from "bullseye-kit/game-page";

type Press = (key: string) => unknown;

const SWIPE_PIXELS = 20;
const BUTTONS = [
  ["left", "←", "Left"],
  ["up", "↑", "Up"],
  ["down", "↓", "Down"],
  ["right", "→", "Right"],
  ["p", "Pause", "Pause"],
  ["r", "Restart", "Restart"],
  ["n", "S, R", "Change S and R"],
];

export function touchPad(press: Press): HTMLElement {
  const buttons = BUTTONS.map(([key, label, ariaLabel]) =>
    element("button", { ariaLabel, onpointerdown: () => press(key) }, label),
  );
  return element("div", { className: "pad" }, ...buttons);
}

/** A finger need not be lifted between two turns. */
export function onSwipe(area: HTMLElement, press: Press): void {
  let from = { x: 0, y: 0 };
  area.onpointerdown = ({ x, y }): void => void (from = { x, y });
  area.onpointermove = ({ x, y, pointerType }): void => {
    const [dx, dy] = [x - from.x, y - from.y];
    if (pointerType === "mouse" || Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    from = { x, y };
    if (Math.abs(dx) > Math.abs(dy)) press(dx > 0 ? "right" : "left");
    else press(dy > 0 ? "down" : "up");
  };
}
