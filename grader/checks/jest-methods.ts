// What the `jest` object offers here.

export const MOCK_METHODS = `fn spyOn replaceProperty isMockFunction mocked
  clearAllMocks resetAllMocks restoreAllMocks`.split(/\s+/);

const TIMER_METHODS = `useFakeTimers useRealTimers runAllTicks runAllTimers runAllTimersAsync
  runOnlyPendingTimers runOnlyPendingTimersAsync advanceTimersByTime advanceTimersByTimeAsync
  advanceTimersToNextTimer advanceTimersToNextTimerAsync advanceTimersToNextFrame clearAllTimers
  getTimerCount now setSystemTime getRealSystemTime`.split(/\s+/);

export const JEST_METHODS = [...MOCK_METHODS, ...TIMER_METHODS, "setTimeout"];

/** The names that jest 30 dropped, and that tests still use. */
export const OLDER_MATCHERS: Record<string, string> = {
  toBeCalled: "toHaveBeenCalled",
  toBeCalledTimes: "toHaveBeenCalledTimes",
  toBeCalledWith: "toHaveBeenCalledWith",
  lastCalledWith: "toHaveBeenLastCalledWith",
  nthCalledWith: "toHaveBeenNthCalledWith",
  toReturn: "toHaveReturned",
  toReturnTimes: "toHaveReturnedTimes",
  toReturnWith: "toHaveReturnedWith",
  lastReturnedWith: "toHaveLastReturnedWith",
  nthReturnedWith: "toHaveNthReturnedWith",
  toThrowError: "toThrow",
};

/** Ordinary tests have these too. */
export const MODULE_METHODS =
  `mock doMock unmock dontMock unstable_mockModule requireActual requireMock
  createMockFromModule resetModules isolateModules isolateModulesAsync`.split(/\s+/);

/** What vitest's `vi` has beside all of those. */
export const VI_METHODS =
  `doUnmock importActual importMock hoisted stubGlobal unstubAllGlobals stubEnv
  unstubAllEnvs waitFor waitUntil setConfig isFakeTimers`.split(/\s+/);
