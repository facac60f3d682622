// Replies can arrive in any order, and only the one to the newest call may reach the page.

const PAUSE_MS = 250;

export function newestOnly() {
  let timer;
  let newest = 0;

  function drop() {
    clearTimeout(timer);
    newest += 1;
  }

  return {
    /** Forgets the calls that are under way or waiting. */
    drop,

    /** Acts once she has stopped typing for a moment. */
    afterPause(act) {
      drop();
      timer = setTimeout(act, PAUSE_MS);
    },

    async run(call, onReply, onFailure) {
      drop();
      const mine = newest;
      const ifNewest = (handle) => (outcome) => mine === newest && handle(outcome);
      await call().then(ifNewest(onReply), ifNewest(onFailure));
    },
  };
}
