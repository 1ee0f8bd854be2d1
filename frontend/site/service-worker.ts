// Serves one whole build from the cache. A newer one waits until no hand can be in play.
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

declare const BUILD: string;
declare const FILES: Parameters<typeof precacheAndRoute>[0];
// TypeScript cannot load a worker's own types beside the window's.
declare const self: {
  registration: { scope: string };
  skipWaiting: () => Promise<void>;
  clients: { matchAll: (options: object) => Promise<{ url: string }[]> };
  addEventListener: (
    type: "message",
    listener: (event: { waitUntil: (work: Promise<unknown>) => void }) => void,
  ) => void;
};

// While a host is half updated, the install fails and the old build stays. An asset is checked by
// its hash, and a page by its mark, since some hosts add a line of their own to each.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith(".html");
      const isOurs = response.ok && (!isPage || (await response.clone().text()).includes(BUILD));
      return isOurs ? response : null;
    },
  },
]);
precacheAndRoute(FILES, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => [new URL(url.pathname.replace(/\.ipynb$/i, ".html"), url)],
});
clientsClaim();

async function updateIfAlone(): Promise<void> {
  const open = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = open.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length === 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(updateIfAlone()));
