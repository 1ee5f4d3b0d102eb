// The process that reads code without running it.
import "../host";
import { analysis } from "../../analysis";
import type { CompilerRequest } from "../../processes/compiler-process";
import type { Launch } from "./launcher";
import { serve } from "./serve";

export const launch: Launch = (keepCompiledCode) =>
  serve(async ({ stage, input }: CompilerRequest) => {
    const value = await analysis[stage as keyof typeof analysis](input);
    if (["typeCheck", "lint"].includes(stage)) keepCompiledCode(stage);
    return value;
  });
