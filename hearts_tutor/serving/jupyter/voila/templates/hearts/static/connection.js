// Keeping the page in touch with its kernel: a drop reconnects, and an ended kernel is replaced.
(() => {
  const CHECK_MS = 1000;
  const ATTEMPT_MS = 4000; // for one request, or one attempt to connect
  const RECENT_MS = 120_000; // someone who did anything this lately is still here
  const WORDS = {
    lost: "Reconnecting…",
    asleep: "This page has gone to sleep. Tap anywhere to carry on.",
  };
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
  const root = document.documentElement;
  const bar = document.querySelector(".connection");
  let [seenAt, triedAt, leftAt] = [-Infinity, -Infinity, -Infinity];
  let isChecking = false;
  let isStarting = true; // the first connection is on its way, and a new attempt would cut it off

  const kernel = () => window.jupyterapp?.widgetManager?.kernel;
  // Voilà ends the kernel as soon as a link is followed. A reload then would cancel the journey.
  const isLeaving = () => leftAt > 0 && seenAt < leftAt + ATTEMPT_MS;
  const isConnected = () => kernel()?.connectionStatus === "connected";

  function show(state) {
    if (state === root.dataset.connection) return;
    if (state) root.dataset.connection = state;
    else delete root.dataset.connection;
    bar.textContent = WORDS[state] ?? "";
    if (!state) document.dispatchEvent(new Event("hearts-reconnected"));
  }

  async function askServer() {
    const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, {
      cache: "no-store",
      signal: AbortSignal.timeout(ATTEMPT_MS),
      // JupyterHub wants this even to read.
      headers: { "X-XSRFToken": /\b_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "" },
    });
    return [403, 404].includes(answer.status) ? { hasEnded: true } : answer.json();
  }

  /** Jupyter's own attempts come further and further apart, and may miss the kernel's last moment. */
  function reconnect() {
    show("lost");
    if (Date.now() - triedAt < ATTEMPT_MS) return;
    triedAt = Date.now();
    kernel().reconnect().catch(() => {});
  }

  async function check() {
    if (isChecking || document.hidden || isLeaving()) return;
    isChecking = true;
    isStarting &&= !isConnected();
    const found = await askServer().catch(() => null);
    isChecking = false;
    if (isLeaving()) return;
    // With the server away, a reload would leave only the browser's own error page.
    if (!found) {
      isStarting = false;
      show("lost");
    } else if (found.hasEnded || kernel()?.isDisposed) {
      // A reload resumes from the store. With nobody here, it would only take a seat.
      if (Date.now() - seenAt < RECENT_MS) location.reload();
      else show("asleep");
    } else if ("ready" in root.dataset && kernel() && !isStarting) {
      if (!(isConnected() && found.connections)) reconnect();
    }
  }

  function someoneIsHere(event) {
    seenAt = Date.now();
    // A phone that has slept may believe in a connection that the server has given up.
    if (root.dataset.connection || event.type === "visibilitychange") check();
  }

  setInterval(() => {
    isStarting &&= !isConnected();
    if (isConnected()) show(undefined);
    else if (root.dataset.connection !== "asleep") check();
  }, CHECK_MS);
  for (const sign of ["visibilitychange", "pointerdown", "keydown"]) {
    document.addEventListener(sign, someoneIsHere, { capture: true });
  }
  window.addEventListener("beforeunload", () => {
    leftAt = Date.now();
    show("leaving"); // which has no words, and silences the widgets' own about the ended kernel
  });
  window.addEventListener("online", check);
  // The Back button may restore a page whose kernel ended when it was left.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
