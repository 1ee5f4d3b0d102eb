// What a package or a module of Node's needs, and the sandbox lacks.
import { packageOf } from "../course/project/imports";
import { withoutScheme } from "../library/catalogue";

export type Need = "server" | "database" | "native" | "process" | "page" | "input" | "terminal";

const NEEDS: Record<Need, [names: RegExp, reason: string]> = {
  server: [
    /^(https?2?|net|tls|dgram|dns|express|koa|fastify|supertest|chai-http|axios|node-fetch|ws|nock|msw|socket\.io.*)$/,
    "it needs a server or the network",
  ],
  database: [
    /^(pg|mysql2?|(better-)?sqlite3?|mongoose|mongodb.*|sequelize|knex|(io)?redis|@prisma\/.*|typeorm)$/,
    "it needs a database",
  ],
  native: [
    /\.node$|^(bindings|node-gyp-build|@mapbox\/node-pre-gyp|canvas)$/,
    "it needs a native module",
  ],
  process: [
    /^(child_process|worker_threads|cluster|execa|shelljs)$/,
    "it starts another program or thread",
  ],
  page: [
    /^((mocha-|global-)?jsdom(-global)?|happy-dom|@testing-library\/.*|puppeteer|@?playwright.*|react-dom)$/,
    "of the tools for web pages, only jsdom, @testing-library/dom, jest-dom and user-event are here, and only for tests",
  ],
  input: [/^(readline-sync|prompt-sync)$/, 'it reads standard input, which only a "program" has'],
  terminal: [/^(inquirer|@inquirer\/.*|enquirer|prompts)$/, "it needs a real terminal"],
};

export function needOf(specifier: string): Need | undefined {
  const name = specifier.endsWith(".node") ? specifier : packageOf(withoutScheme(specifier));
  return (Object.keys(NEEDS) as Need[]).find((need) => NEEDS[need][0].test(name));
}

export function reasonFor(need: Need): string {
  return NEEDS[need][1];
}
