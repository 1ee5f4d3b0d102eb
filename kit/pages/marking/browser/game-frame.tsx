// A student's game, which never runs with this page's origin.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { scriptTag } from "../../../../grader/report";
import type { FrameReply } from "../../../game-host/page/bridge";
import { useMarking } from "./context";
import { focusWork } from "./work-cursor";

const LEAVE = "leave the game";
/** A game would take the keys as it starts. They stay with marking until the marker turns to it, and Escape gives them back. */
const SHARES_KEYS = scriptTag(`{
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (how) { if (document.hasFocus()) focus.call(this, how); };
  addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage("${LEAVE}", "*"));
}`);

/** The frame is heard on two matters only, and neither touches a mark. */
export function listenToGames(): void {
  addEventListener("message", ({ data, ports }) => {
    if (data === LEAVE && document.activeElement?.matches("iframe")) focusWork();
    ports.at(0)?.postMessage({ error: "Nothing is kept here." } satisfies FrameReply);
  });
}

export function GameFrame({
  kind,
  file,
  isWebPage,
}: {
  kind: "game" | "playtest";
  file: string;
  isWebPage?: boolean;
}): VNode {
  const { connection, student } = useMarking().state;
  const [{ page, trouble }, setLoaded] = useState<{ page?: string; trouble?: string }>({});
  // A web page counts its lines, to say where an error is.
  useEffect(() => {
    connection
      .ask(`/${kind}`, { student: student.id, file })
      .then((response) => response.text())
      .then((text) =>
        setLoaded({
          page: isWebPage
            ? text.replace("<script>", `${SHARES_KEYS.replaceAll("\n", "")}<script>`)
            : text.replace("<body>", `<body>${SHARES_KEYS}`),
        }),
      )
      .catch((error: Error) => setLoaded({ trouble: error.message }));
  }, []);
  if (page === undefined) return <p>{trouble}</p>;
  if (isWebPage)
    return (
      <iframe
        title="The student's page"
        class="web-page"
        sandbox="allow-scripts allow-forms allow-modals"
        srcdoc={page}
      />
    );
  return <iframe title={`The student's ${kind}`} sandbox="allow-scripts" srcdoc={page} />;
}
