// What the sandbox has beside the language itself, and what it lacks. Each entry is a file of entries/.
// test/grader/sandbox-names.test.ts holds these lists against the types and against the sandbox.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** How the names of the library's modules begin, to tell them from the student's. */
export const LIBRARY_PREFIX = "<library>/";

/** What an entry imports to put a question to the host. */
export const OUTSIDE_MODULE = "<outside>";

/** Where a hand-in seems to lie. */
export const PROJECT_FOLDER = "/hand-in";

/** The globals that each entry adds. */
export const GLOBALS_OF: Record<string, string[]> = {
  "abort": words("AbortController AbortSignal"),
  "blob": words("Blob File"),
  "buffer": ["Buffer"],
  "clone": words("structuredClone atob btoa DOMException"),
  "crypto": ["crypto"],
  "event-target": words("EventTarget Event CustomEvent"),
  "intl": ["Intl"],
  "language": words("DisposableStack AsyncDisposableStack SuppressedError"),
  "process": words("process global setImmediate clearImmediate"),
  "temporal": ["Temporal"],
  "text": words("TextEncoder TextDecoder"),
  "url": words("URL URLSearchParams"),
  "web-streams": words(`ReadableStream WritableStream TransformStream ReadableStreamDefaultReader
    WritableStreamDefaultWriter ByteLengthQueuingStrategy CountQueuingStrategy`),
};

/** The members of the language's own objects that each entry adds or replaces. */
export const MEMBERS_OF: Record<string, string[]> = {
  intl: words(`localeCompare toLocaleString toLocaleDateString toLocaleTimeString
    toLocaleLowerCase toLocaleUpperCase`),
  language: words(`fromAsync dispose asyncDispose metadata
    fromBase64 toBase64 setFromBase64 fromHex toHex setFromHex`),
  sort: words("sort toSorted"),
  temporal: ["toTemporalInstant"],
};

/** The entries whose globals a browser lacks too, so that a game's page needs them. */
export const NODE_ONLY_ENTRIES = ["process", "buffer"];

/** Node's modules that can be imported, each with its entry. */
export const MODULES: Record<string, string> = {
  ...Object.fromEntries(
    words(`assert buffer console crypto events fs module os path perf_hooks process querystring readline stream
      string_decoder timers tty url util`).map((name) => [name, name.replace("_", "-")]),
  ),
  "assert/strict": "assert-strict",
  "fs/promises": "fs-promises",
  "path/posix": "path",
  "readline/promises": "readline-promises",
  "stream/web": "web-streams",
  "timers/promises": "timer-promises",
};

/** Node's other modules. Nearly all reach outside the program. */
const ABSENT_MODULES = words(`async_hooks child_process cluster constants dgram
  diagnostics_channel dns dns/promises domain http http2 https inspector inspector/promises net
  path/win32 punycode repl sea stream/consumers stream/promises test
  test/reporters tls trace_events util/types v8 vm wasi worker_threads zlib`);

/** The globals that every sandbox has, beside those of the language. */
const USUAL_GLOBALS = words(`console performance queueMicrotask toString
  setTimeout setInterval clearTimeout clearInterval requestAnimationFrame cancelAnimationFrame
  require module exports __dirname __filename`);

/** Checks have these too. Ordinary tests have nothing to draw on. */
export const CANVAS_GLOBALS = words(`CanvasRenderingContext2D CanvasGradient CanvasPattern Path2D
  ImageData OffscreenCanvas DOMMatrix DOMMatrixReadOnly DOMPoint`);

const OF_A_MATRIX =
  words(`a b c d e f inverse multiply multiplySelf rotate rotateSelf scale scaleSelf
  toString transformPoint translate translateSelf`);

const OF_FILES = words(`access appendFile copyFile lstat mkdir mkdtemp readdir readFile realpath
  rename rm rmdir stat unlink writeFile`);

/** Outside a program, `process` has these and never emits anything. */
export const LISTENING = words(
  "on once off addListener prependListener removeListener removeAllListeners setMaxListeners",
);

/** Of these globals, modules and classes, the sandbox has only the members that are listed. */
const ONLY: Record<string, string[]> = {
  "DOMMatrix.prototype": OF_A_MATRIX,
  "DOMMatrixReadOnly.prototype": OF_A_MATRIX,
  "DOMPoint.prototype": words("x y matrixTransform"),
  "OffscreenCanvas.prototype": words("width height getContext transferToImageBitmap"),
  "buffer": words("Buffer SlowBuffer INSPECT_MAX_BYTES kMaxLength"),
  "crypto": words("createHash getRandomValues randomBytes randomInt randomUUID webcrypto"),
  "fs": [
    ...OF_FILES.flatMap((name) => [name, `${name}Sync`]),
    ...words("open close read write").map((name) => `${name}Sync`),
    ...words("exists existsSync constants promises createReadStream createWriteStream"),
  ],
  "fs/promises": [...OF_FILES, "constants"],
  "os": words("EOL tmpdir homedir platform"),
  "tty": ["isatty"],
  "perf_hooks": ["performance"],
  "performance": words("now timeOrigin mark measure clearMarks clearMeasures"),
  // Its `stdin` is there too, and is left out so that a report tells that it gives no input.
  "process": [
    ...words(`argv cwd emitWarning env exit exitCode hrtime nextTick platform stderr stdout
      uptime version versions`),
    ...LISTENING,
  ],
  "querystring": words("parse stringify decode encode"),
  "readline": words(
    "Interface createInterface promises clearLine clearScreenDown cursorTo moveCursor",
  ),
  "readline/promises": words("Interface createInterface"),
  "require": ["main"],
  "module": words("exports parent createRequire"),
  "stream/web": GLOBALS_OF["web-streams"],
  "timers/promises": words("setTimeout setImmediate"),
  "url": words("URL URLSearchParams fileURLToPath pathToFileURL"),
};

const OF_EMITTERS = words(`on getEventListeners getMaxListeners setMaxListeners addAbortListener
  errorMonitor captureRejectionSymbol captureRejections EventEmitterAsyncResource`);
const OF_ERRORS = ["", "Eval", "Range", "Reference", "Syntax", "Type", "URI"].map(
  (kind): [string, string[]] => [`${kind}Error`, ["prepareStackTrace"]],
);

/** Of these, it has all but the members that are listed. */
const ALL_BUT: Record<string, string[]> = {
  ...Object.fromEntries(OF_ERRORS),
  "assert": ["CallTracker"],
  "assert/strict": ["CallTracker"],
  "Buffer": ["copyBytesFrom"],
  "CanvasRenderingContext2D.prototype": words(`filter imageSmoothingQuality direction fontKerning
    fontStretch fontVariantCaps letterSpacing textRendering wordSpacing`),
  "console": ["Console"],
  "CustomEvent.prototype": ["initCustomEvent"],
  "DOMMatrix": words("fromFloat32Array fromFloat64Array"),
  "DOMMatrixReadOnly": words("fromFloat32Array fromFloat64Array"),
  "DOMPoint": ["fromPoint"],
  "events": OF_EMITTERS,
  "File.prototype": ["webkitRelativePath"],
  "globalThis": ["Atomics"],
  "ImageData.prototype": ["colorSpace"],
  "Intl": ["DurationFormat"],
  "path": words("matchesGlob toNamespacedPath"),
  "path/posix": words("matchesGlob toNamespacedPath"),
  "RegExp": words(
    "$1 $2 $3 $4 $5 $6 $7 $8 $9 $_ input lastMatch lastParen leftContext rightContext",
  ),
  "stream": [...OF_EMITTERS, "duplexPair"],
  "timers": ["promises"],
  "URL": words("createObjectURL revokeObjectURL"),
  "util": words(`aborted debug getSystemErrorMap getSystemErrorName MIMEParams MIMEType parseArgs
    parseEnv toUSVString transferableAbortController transferableAbortSignal`),
};

export function withoutScheme(specifier: string): string {
  return specifier.replace(/^node:/, "");
}

export function isNodeModule(specifier: string): boolean {
  const name = withoutScheme(specifier);
  return name !== specifier || Object.hasOwn(MODULES, name) || ABSENT_MODULES.includes(name);
}

/** @param hasFiles whether the code runs under ordinary tests, which give it a copy of the project's files */
export function hasModule(name: string, hasFiles: boolean): boolean {
  return Object.hasOwn(MODULES, name) && (hasFiles || !/^fs\b/.test(name));
}

/** @param name a global that is not of the language itself */
export function hasGlobal(name: string): boolean {
  return USUAL_GLOBALS.includes(name) || Object.values(GLOBALS_OF).flat().includes(name);
}

/** @param owner a global, a module or a class's prototype that the sandbox has */
export function hasMember(owner: string, member: string): boolean {
  if (Object.hasOwn(ONLY, owner)) return ONLY[owner].includes(member);
  return !(Object.hasOwn(ALL_BUT, owner) && ALL_BUT[owner].includes(member));
}
