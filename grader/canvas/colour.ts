import { color, serializeRGB } from "@csstools/css-color-parser";
import { parseComponentValue } from "@csstools/css-parser-algorithms";
import { tokenize } from "@csstools/css-tokenizer";
import { host } from "../host";

const MAX_REMEMBERED = 5000;
const MAX_LENGTH = 200;
const remembered = new Map<string, string | undefined>();

function parse(css: string): string | undefined {
  if (/^currentcolor$/i.test(css)) return "rgba(0,0,0,1)";
  const { readColour } = host();
  if (readColour) return readColour(css);
  try {
    const value = parseComponentValue(tokenize({ css }));
    const data = value && color(value);
    if (!data || typeof data.alpha !== "number") return undefined;
    const [red, green, blue, alpha = "1"] =
      serializeRGB(data)
        .toString()
        .match(/[\d.]+(?:e-?\d+)?/g) ?? [];
    return `rgba(${[red, green, blue].map((channel) => Math.round(Number(channel))).join(",")},${Number(alpha).toFixed(3)})`;
  } catch {
    return undefined;
  }
}

/** Any CSS colour in the one spelling that both renderers read alike, or undefined where a browser would ignore it. */
export function plainColour(css: string): string | undefined {
  if (/^#[\da-f]{6}$/i.test(css)) return css;
  if (css.length > MAX_LENGTH) return undefined;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  if (!remembered.has(css)) remembered.set(css, parse(css.trim()));
  return remembered.get(css);
}
