// What a page's scripts can use. test/grader/web-pages.test.ts holds this against jsdom's own window.

const OF_A_WINDOW = `AbortController AbortSignal AbstractRange Attr Audio BarProp Blob
  CDATASection CSSImportRule CSSMediaRule CSSRule CSSStyleDeclaration CSSStyleRule CSSStyleSheet
  CharacterData CloseEvent Comment CompositionEvent Crypto CustomElementRegistry CustomEvent
  DOMException DOMImplementation DOMParser DOMRect DOMRectReadOnly DOMStringMap DOMTokenList
  Document DocumentFragment DocumentType Element ElementInternals ErrorEvent Event EventTarget
  External File FileList FileReader FocusEvent FormData HashChangeEvent Headers History Image
  InputEvent KeyboardEvent Location MediaList MessageEvent MimeType MimeTypeArray MouseEvent
  MutationObserver MutationRecord NamedNodeMap Navigator Node NodeFilter NodeIterator NodeList
  Option PageTransitionEvent Performance Plugin PluginArray PopStateEvent ProcessingInstruction
  ProgressEvent RadioNodeList Range SVGAnimatedPreserveAspectRatio SVGAnimatedRect
  SVGAnimatedString SVGDefsElement SVGDescElement SVGElement SVGGElement SVGGraphicsElement
  SVGMetadataElement SVGNumber SVGPreserveAspectRatio SVGRect SVGSVGElement SVGStringList
  SVGSwitchElement SVGSymbolElement SVGTitleElement Screen Selection ShadowRoot StaticRange
  Storage StorageEvent StyleSheet StyleSheetList SubmitEvent Text TouchEvent TreeWalker UIEvent
  URL URLSearchParams ValidityState WheelEvent Window XMLDocument XMLHttpRequestEventTarget
  XMLHttpRequestUpload XMLSerializer XPathEvaluator XPathException XPathExpression XPathResult
  addEventListener alert atob blur btoa cancelAnimationFrame captureEvents clearInterval
  clearTimeout close confirm crypto customElements devicePixelRatio dispatchEvent document event
  external focus frameElement frames getComputedStyle getSelection history innerHeight innerWidth
  length localStorage location locationbar menubar moveBy moveTo name navigator open origin
  outerHeight outerWidth pageXOffset pageYOffset parent performance personalbar postMessage print
  prompt queueMicrotask releaseEvents removeEventListener requestAnimationFrame resizeBy resizeTo
  screen screenLeft screenTop screenX screenY scroll scrollBy scrollTo scrollX scrollY scrollbars
  self sessionStorage setInterval setTimeout status statusbar stop toolbar top webkitURL window`.split(
  /\s+/,
);

export function isOfWindow(name: string): boolean {
  return OF_A_WINDOW.includes(name) || /^(HTML\w+|on[a-z]+)$/.test(name);
}

/** What pages often use, and jsdom lacks. A file in JavaScript is only examined if it has one of these words. */
export const LACKED_GLOBALS =
  /\b(fetch|XMLHttpRequest|WebSocket|indexedDB|matchMedia|(Intersection|Resize)Observer|Notification|AudioContext|speechSynthesis)\b/;
export const LACKED_MEMBERS =
  /\b(scrollIntoView|showModal|clipboard|geolocation|requestFullscreen)\b/;
