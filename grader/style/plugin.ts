import { cascade } from "./rules/cascade";
import { commentedParts } from "./rules/commented-parts";
import { consistentTaste } from "./rules/consistent-taste";
import { documented } from "./rules/documented";
import { fileHeader } from "./rules/file-header";
import { indentation } from "./rules/indentation";
import { initializedFields } from "./rules/initialized-fields";
import { meaningfulNames } from "./rules/meaningful-names";
import { namedConstants } from "./rules/named-constants";
import { noExtraAssignment } from "./rules/no-extra-assignment";
import { noLeftovers } from "./rules/no-leftovers";
import { noPastedBlocks } from "./rules/no-pasted-blocks";
import { noSettledComparison } from "./rules/no-settled-comparison";
import { privateFields } from "./rules/private-fields";
import type { Rule } from "./rules/rule";

/** The rules that .eslintrc.json calls "bullseye/...". */
export const rules: Record<string, Rule> = {
  "cascade": cascade,
  "commented-parts": commentedParts,
  "consistent-taste": consistentTaste,
  "documented": documented,
  "file-header": fileHeader,
  "indentation": indentation,
  "initialized-fields": initializedFields,
  "meaningful-names": meaningfulNames,
  "named-constants": namedConstants,
  "no-extra-assignment": noExtraAssignment,
  "no-leftovers": noLeftovers,
  "no-pasted-blocks": noPastedBlocks,
  "no-settled-comparison": noSettledComparison,
  "private-fields": privateFields,
};
