// Puts the files that a page refers to into the page itself, since its frame can load nothing.
import { filesMeantBy, isJavaScript, placeOfAddress } from "../../../grader";
import type { Module } from "../../../grader";
import { scriptTag } from "../../../grader/report";
import { withCountedLoops } from "../page/counted-loops";
import { PREVIEW } from "./protocol";
import type { Stretch } from "./protocol";

/** Some of the page's markup, and where it comes from. */
export interface Part extends Partial<Omit<Stretch, "start">> {
  text: string;
  /** Whether it waits until the rest of the page is there. */
  isDeferred?: boolean;
}

export interface Site {
  entry: string;
  texts: Map<string, string>;
  modules: Module[];
  media: Record<string, string>;
  notices: string[];
}

/** A comment, a script, a style or a link. */
const SPECIAL =
  /<!--[^]*?(?:-->|$)|<(script|style)\b([^<>]*)>([^]*?)(?:<\/\1\s*>|$)|<link\b([^<>]*)>/gi;
const IMPORT = /^([ \t]*)import\s*(?:([\w$\s,{}*]+?)\s*from\s*)?["']([^"']+)["']/gm;

function attribute(attributes: string, name: string): string | undefined {
  const pattern = new RegExp(
    `(?:^|\\s)${name}(?:\\s*=\\s*(?:"([^"]*)"|'([^']*)'|(\\S+))|(?=[\\s/]|$))`,
    "i",
  );
  return pattern.exec(attributes)?.slice(1).join("");
}

function lacking(address: string, site: Site): Part[] {
  const isElsewhere = placeOfAddress(site.entry, address) === undefined;
  site.notices.push(
    isElsewhere
      ? `${address} is left out, as this view loads nothing from the network.`
      : `The page asks for "${address}", and there is no such file.`,
  );
  return [];
}

function moduleAt(address: string, { entry, modules }: Site): string | undefined {
  const names = filesMeantBy(placeOfAddress(entry, address) ?? "", entry.replace(/\.\w+$/, ".js"));
  return names.find((name) => modules.some((module) => module.name === name));
}

/** The page's files are CommonJS by now, so a script inside the HTML asks the loader for them. */
function withLoadedImports(code: string, site: Site): string {
  return code.replace(
    IMPORT,
    (whole, indent: string, names: string | undefined, address: string) => {
      const load = `await ${PREVIEW}.load(${JSON.stringify(moduleAt(address, site) ?? address)})`;
      const pattern = (names ?? "{}")
        .trim()
        .replace(/^\*\s*as\s+/, "*")
        .replace(/^([\w$]+)\s*(?:,\s*\{([^]*)\})?$/, "{default:$1,$2}")
        .replace(/\s+as\s+/g, ":")
        .replace("*", "");
      const lost = whole.split("\n").length - pattern.split("\n").length;
      return `${indent}const ${pattern} = ${load}${"\n".repeat(Math.max(0, lost))}`;
    },
  );
}

function scriptParts(
  attributes: string,
  code: string,
  line: number,
  site: Site,
): Part[] | undefined {
  const [type = "", address] = ["type", "src"].map((name) => attribute(attributes, name));
  const isModule = type === "module";
  if (!isModule && !/^$|(java|ecma)script/i.test(type)) return undefined;
  if (address === undefined) {
    const tag = scriptTag(withCountedLoops(isModule ? withLoadedImports(code, site) : code));
    const text = isModule ? tag.replace("<script>", '<script type="module">') : tag;
    return [{ text, file: site.entry, line, isDeferred: isModule }];
  }
  const isDeferred =
    isModule || ["defer", "async"].some((name) => attribute(attributes, name) !== undefined);
  const file = placeOfAddress(site.entry, address) ?? "";
  const source = site.texts.get(file);
  if (source !== undefined && isJavaScript(file) && !isModule)
    return [{ text: scriptTag(withCountedLoops(source)), file, line: 1, isDeferred }];
  const module = moduleAt(address, site);
  if (module === undefined) return lacking(address, site);
  return [{ text: scriptTag(`${PREVIEW}.start(${JSON.stringify(module)});`), isDeferred }];
}

function styleTag(css: string, file: string, { texts, media }: Site): string {
  const imported = /@import\s+(?:url\(\s*)?["']?([^"')\s;]+)["']?\s*\)?\s*;/g;
  const whole = css
    .replace(
      imported,
      (rule, address: string) => texts.get(placeOfAddress(file, address) ?? "") ?? rule,
    )
    .replace(/url\(\s*["']?([^"')]+)["']?\s*\)/g, (url, address: string) => {
      const place = placeOfAddress(file, address) ?? "";
      return Object.hasOwn(media, place) ? `url("${media[place]}")` : url;
    });
  return `<style>${whole.replace(/<\/(?=style)/gi, "<\\/")}</style>`;
}

function linkParts(attributes: string, site: Site): Part[] {
  const address = attribute(attributes, "href") ?? "";
  if (!/stylesheet/i.test(attribute(attributes, "rel") ?? "")) return [];
  const file = placeOfAddress(site.entry, address) ?? "";
  const css = site.texts.get(file);
  return css === undefined ? lacking(address, site) : [{ text: styleTag(css, file, site) }];
}

export function partsOf(site: Site): Part[] {
  const html = site.texts.get(site.entry) ?? "";
  const parts: Part[] = [];
  let [done, line] = [0, 1];
  const pass = (end: number): string => {
    const text = html.slice(done, end);
    [done, line] = [end, line + text.split("\n").length - 1];
    return text;
  };
  for (const { 0: whole, 1: tag = "", 2: attributes, 3: content, 4: link, index } of html.matchAll(
    SPECIAL,
  )) {
    parts.push({ file: site.entry, line, text: pass(index) });
    const contentLine = line + (attributes ?? "").split("\n").length - 1;
    const own =
      (tag.toLowerCase() === "script" && scriptParts(attributes, content, contentLine, site)) ||
      (tag.toLowerCase() === "style" && [{ text: styleTag(content, site.entry, site) }]) ||
      (link !== undefined && linkParts(link, site));
    parts.push(...(own || [{ text: whole }]));
    pass(index + whole.length);
  }
  parts.push({ file: site.entry, line, text: pass(html.length) });
  return [
    ...parts.filter(({ isDeferred }) => !isDeferred),
    ...parts.filter(({ isDeferred }) => isDeferred),
  ];
}
