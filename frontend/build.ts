// Turns the schemas into types, and bundles. Run it through `python -m tools.frontend`.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";
import { transform } from "lightningcss";
import { OLDEST, TARGET } from "./browsers.ts";

const BANNER = "/* Generated from frontend/ by `make frontend`. Do not edit. */\n";
const STATIC = "hearts_tutor/static";

interface Contract {
  schema: Parameters<typeof compile>[0];
  ending: string;
}

const contracts: Record<string, Contract> = JSON.parse(
  await readFile("frontend/generated/schemas.json", "utf8"),
);
for (const [folder, { schema, ending }] of Object.entries(contracts)) {
  const types = await compile(schema, "Contract", {
    additionalProperties: false,
    bannerComment: "// Generated from the Python structs. Do not edit.",
    unreachableDefinitions: true,
  });
  await writeFile(`frontend/${folder}/contract.ts`, types + ending);
}

const { outputFiles } = await build({
  entryPoints: ["widget.ts", "lesson.ts", "stub.ts", "tokens.css"].map(
    (name) => `frontend/hosts/${name}`,
  ),
  outdir: STATIC,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: TARGET,
  write: false,
});
await mkdir(STATIC, { recursive: true });
const targets = Object.fromEntries(
  Object.entries(OLDEST).map(([name, major]) => [name, major << 16]),
);
for (const { path, contents, text } of outputFiles) {
  // esbuild leaves light-dark() alone, and Safari has it only from 17.5.
  const lowered =
    path.endsWith(".css") && transform({ filename: path, code: contents, minify: true, targets });
  await writeFile(path, BANNER + (lowered ? lowered.code : text));
}
