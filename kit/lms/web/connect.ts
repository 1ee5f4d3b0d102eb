// Gets the instructor's token, and opens the way to an assignment with it.
import { read } from "read";
import { InputError } from "../../../grader/base";
import { EXIT } from "../../common/command";
import { remark } from "../../common/output";
import { takeLmsToken } from "../../setup/lms-token.js";
import type { Connection } from "../api";
import type { Address } from "./address";
import { Site } from "./site";

async function askForToken({ lms, api, address }: Address): Promise<string> {
  const about = `${lms.title} needs a token, which works like your password. ${api.aboutToken(address)}`;
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new InputError(
      `${about} Put it in the variable BULLSEYE_LMS_TOKEN, or type the command in a terminal, which asks for it.`,
    );
  remark(about);
  const prompt = `Token for ${new URL(address).host} (it is not shown, and not saved):`;
  // Ctrl-C gives no token. Ctrl-D ends the process without an answer, which must not pass for a success.
  process.exitCode = EXIT.badInput;
  const typed = await read({ prompt, silent: true, output: process.stderr }).catch(() => "");
  remark("");
  return typed.trim();
}

export async function connect(place: Address): Promise<Connection> {
  const { lms, api, address } = place;
  const token = takeLmsToken()?.trim() || (await askForToken(place));
  if (token === "") throw new InputError("No token was given, so nothing was done.");
  // The error for a header that cannot be sent would quote it.
  if (!/^[\w~.+/=-]{8,}$/.test(token))
    throw new InputError(
      `That is no token: it is too short, or holds a space, a quote or another sign that tokens lack. ${api.aboutToken(address)}`,
    );
  return api.connect(address, new Site(lms.title, new URL(address), token));
}
