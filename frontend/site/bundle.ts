// Bundles the site's scripts and draws its icons, for tools/site.
import { readFile, writeFile } from "node:fs/promises";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";
import { TARGET } from "../browsers.ts";

const [work, heart] = process.argv.slice(2) as [string, string];
const options = { outdir: work, bundle: true, minify: true, target: TARGET };
const production = { "process.env.NODE_ENV": '"production"' };
await build({
  ...options,
  entryPoints: ["frontend/site/host.ts", "frontend/site/worker.ts"],
  format: "esm",
  charset: "utf8",
  external: ["node:*", "ws"],
  logOverride: { "direct-eval": "silent" },
  define: { ...production, LOCK_FILE: JSON.stringify(await readFile(`${work}/lock.json`, "utf8")) },
});
await build({ ...options, entryPoints: ["frontend/site/service-worker.ts"], define: production });

// The heart stays inside the circle that a phone may cut from the icon.
const inner = (await readFile(heart, "utf8")).replace(
  "<svg",
  '<svg x="10.5" y="10.5" width="11" height="11"',
);
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <rect width="32" height="32" fill="#17654a"/>
  <rect x="8.5" y="6" width="15" height="20" rx="2" fill="#fff"/>${inner}</svg>`;
for (const value of [180, 192, 512]) {
  const options = { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } } as const;
  await writeFile(`${work}/icon-${value}.png`, new Resvg(icon, options).render().asPng());
}
