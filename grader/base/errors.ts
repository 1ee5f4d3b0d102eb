/** Bad usage or unreadable input. The message is for the user, and the exit status is 2. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error
    ? String(error.message)
    : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: "it does not exist",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has it open",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "its name is too long",
};

/** Why a file could not be read or written, in words that can follow a colon. */
export function fileTrouble(error: unknown): string {
  return FILE_TROUBLES[codeOf(error) ?? ""] ?? messageOf(error);
}
