// A marker's comment, as the feedback page and the marking page show it.
import type { ComponentChildren, VNode } from "preact";
import type { Remark } from "../../grades/marks";
import { pointsText, remarkPlace } from "../../grades/words";

export function RemarkText({ remark: { text, points, by } }: { remark: Remark }): VNode {
  return (
    <>
      {points !== 0 && [<b>{pointsText(points)}</b>, " "]}
      {text} <span class="quiet">({by})</span>
    </>
  );
}

/** For a list of comments, where each must say what it is about. */
export function ListedRemark({
  remark,
  children,
}: {
  remark: Remark;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="card remark">
      {remark.file && <span class="quiet">{remarkPlace(remark)}: </span>}
      <RemarkText remark={remark} />
      {children}
    </div>
  );
}
