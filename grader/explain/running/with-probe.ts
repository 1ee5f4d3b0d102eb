// How the probe gets into the sandbox. As a module of its own, it is compiled once for all runs.
import type { CheckRequest } from "../../checks/verdict";
import { PROBE_MODULE } from "../../sandbox/guest/protocol";
import { equip } from "./probe";

const EQUIPPED_MODULE = "<equipped probe>";
const EQUIPPED = `(${equip.toString()})(require("${PROBE_MODULE}"))`.replace(/\s*\n\s*/g, " ");

/** @returns also the statement that gives a file its `__probe` */
export function withProbe(request: CheckRequest): [CheckRequest, opening: string] {
  // A page's script cannot import, so there each file carries the probe.
  if (request.assignment.project.hasPages) return [request, `const __probe = ${EQUIPPED};`];
  const { translation } = request;
  const modules = [
    ...translation.modules.map((module) => ({
      ...module,
      imports: { ...module.imports, ...(module.map && { [EQUIPPED_MODULE]: EQUIPPED_MODULE }) },
    })),
    { name: EQUIPPED_MODULE, code: `module.exports = ${EQUIPPED};`, imports: {} },
  ];
  const opening = `const __probe = require("${EQUIPPED_MODULE}");`;
  return [{ ...request, translation: { ...translation, modules } }, opening];
}
