// The links in Markdown, HTML and CSS.
const LINK =
  /\]\(\s*(?:<([^>#\n]+)|([^)\s#>]+))|\b(?:src|href)=["']([^"'#]+)|\burl\(["']?([^"')#]+)|^\[[^\]]+\]:\s*<?([^\s#>]+)/gm;

/** Where each link leads, as it is written. */
export function linkTargets(text: string): string[] {
  return [...text.matchAll(LINK)].map((link) => link.slice(1).join(""));
}
