// Slips that can show in several checks. The same words make them one card.

export const DIAMETER_AS_RADIUS =
  "size and interval are about diameters. arc wants a radius, and a dart's distance from the centre is compared with a radius too.";

export const INTERVAL_OFF_RADIUS =
  "interval is the difference between diameters. By how much do the radii differ?";

export const CANVAS_LEFT_MOVED =
  "A draw method leaves the canvas moved or turned for all that comes after it. Put save() before a translate or rotate, and restore() after it.";

export const SHARED_FIELDS =
  "One dart changes another. Each needs fields of its own: not static ones, and not variables outside the class.";

export const MOVED_BY_DRAW =
  "Drawing a dart moves it. draw only reads the place; it does not change the fields, or toss.";
