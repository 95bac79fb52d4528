/** `npm test` leaves these to `npm run test:system`: they start whole servers, or play many battles to the end. */
exports.SYSTEM_TESTS = [
  "api/end-to-end",
  "bench",
  "cli/simulate-process",
  "compatibility/stored-games",
  "cwb/indexes",
  "examples/examples",
  "mail/operations",
  "operations/{bots,damage,dead-ends,faults,huge-content,limits,nodes,serving,visitors}",
  "properties/{bots,cwb-laws,fire-and-fury-laws,mail-laws,then-holler-laws}",
  "teams/{club-night,laws}",
].map((name) => `**/test/${name}.test.ts`);
