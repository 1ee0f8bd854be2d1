// The site as an app: kept for use offline, installed, and updated at a quiet moment.
import { Workbox } from "workbox-window";
import { HOME } from "./built.ts";

interface InstallEvent extends Event {
  prompt: () => Promise<unknown>;
}

/** Show or hide one of the notes at the foot of the home and Progress pages. */
function note(name: "offline" | "install" | "fragile", isTrue: boolean): void {
  document.querySelector(`[data-note="${name}"]`)?.toggleAttribute("hidden", !isTrue);
}

export function offerInstalling(): void {
  let offer: InstallEvent | undefined;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // the browser's own banner would cover the cards
    offer = event as InstallEvent;
    note("install", true);
  });
  document.querySelector('[data-note="install"] button')?.addEventListener("click", () => {
    note("install", false);
    offer?.prompt();
  });
}

export async function askToKeepProgress(): Promise<void> {
  note("fragile", !(await navigator.storage?.persist?.().catch(() => false)));
}

/** Stores the whole site. Returns the function that moves to a newer build, if one is waiting. */
export function keepOffline(): () => void {
  if (!navigator.serviceWorker) return () => {}; // it needs https, or localhost
  const workbox = new Workbox(new URL("service-worker.js", HOME).href);
  const registering = workbox.register({ immediate: true }).catch(() => undefined);
  navigator.serviceWorker.ready.then(() => note("offline", true));
  return async () => {
    const registration = await registering;
    if (!registration?.waiting) return registration?.update().catch(() => {});
    const address = location.href;
    workbox.addEventListener("controlling", () => location.href === address && location.reload());
    workbox.messageSW({ type: "update if alone" });
  };
}
