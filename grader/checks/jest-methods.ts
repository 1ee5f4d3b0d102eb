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
