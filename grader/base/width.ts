const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]|\p{Emoji_Presentation}/gu;

/** About how many columns a text takes in a terminal. */
export function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, "").replace(WIDE, "..")].length;
}
