// Shows the page's pictures and plays its sounds, wherever the HTML or a script names one.
import type { PreviewFacts } from "../protocol";

export function showMedia({ entry, media }: PreviewFacts): void {
  const base = new URL(entry, "file:///");
  const dataOf = (address: string | null): string | undefined => {
    const place =
      address && !/^\w+:/.test(address) && decodeURI(new URL(address, base).pathname.slice(1));
    return place && Object.hasOwn(media, place) ? media[place] : undefined;
  };
  const supply = (element: Element): void => {
    const data = dataOf(element.getAttribute("src"));
    // A picture keeps its `src`, which a script may read again.
    if (!(element instanceof HTMLImageElement))
      return data ? element.setAttribute("src", data) : undefined;
    if (data && element.srcset !== data) element.srcset = data;
    if (!data && element.srcset.startsWith("data:")) element.removeAttribute("srcset");
  };
  const supplyAll = (): void =>
    document.querySelectorAll("img, audio, audio source").forEach(supply);
  new MutationObserver(supplyAll).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["src"],
  });
  window.Audio = new Proxy(Audio, {
    construct: (Real, [address]: [string?]): object => new Real(dataOf(address ?? null) ?? address),
  });
}
