/** Past these the server refuses a request. docs/dashboard.md lists them for users. */
export const SERVER_LIMITS = {
  requestBytes: 2_000_000,
  runsAtOnce: 8,
  /** Cells of a sweep, each of which is checked before the first trial. */
  sweepCells: 1000,
  listedScenarios: 500,
} as const;
