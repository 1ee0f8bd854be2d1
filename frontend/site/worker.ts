// Runs Python, off the page's thread, for as long as the tab is open.
import { expose } from "comlink";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Downloads, Part } from "./built.ts";
import { FOLDER, Shelf } from "./shelf.ts";

declare const LOCK_FILE: string;

export interface Request {
  /** A notebook to open first, as JSON. */
  notebook: string | null;
  cell: number;
  place: number;
  message: string;
}

export interface Answer {
  frame: string;
  hasProgress: boolean;
}

const DOWNLOADING = 0.7; // its share of the wait
const realFetch = fetch;

let pyodide: PyodideAPI;
let tab: PyProxy;
let shelf: Shelf;

async function download(part: Part, count: (bytes: number) => void): Promise<ArrayBuffer> {
  const response = await realFetch(part.address);
  if (!response.ok || !response.body) throw new Error(`${part.address} gave ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/** `import` cannot wait for a promise. */
function downloadAtOnce(part: Part): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", part.address, false);
  request.responseType = "arraybuffer";
  request.send();
  return request.response;
}

/** Pyodide takes its own files only from `fetch` and `import`, and ours are compressed. */
async function startInterpreter(glue: ArrayBuffer, wasm: ArrayBuffer, standard: ArrayBuffer) {
  const script = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const { default: createPyodideModule } = await import(script);
  globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? standard : null);
  return new Promise<PyodideAPI>((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const compiling = WebAssembly.instantiate(wasm, imports);
      compiling.catch(reject); // Pyodide would only warn, and never answer
      return compiling;
    };
    loadPyodide({
      createPyodideModule,
      indexURL: new URL(".", location.href).href,
      lockFileContents: LOCK_FILE,
      env: { PYTHONOPTIMIZE: "2" },
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = realFetch;
  });
}

async function start(parts: Downloads, storeName: string, report: (done: number) => void) {
  const { glue, interpreter, standard, libraries, tutor, spares } = parts;
  const total = glue.bytes + interpreter.bytes + standard.bytes + libraries.bytes + tutor.bytes;
  let done = 0;
  const advance = (share: number): void => {
    const before = Math.floor(done * 100);
    done += share;
    if (Math.floor(done * 100) > before) report(Math.min(done, 0.99));
  };
  const get = (part: Part) => download(part, (bytes) => advance((bytes / total) * DOWNLOADING));
  const unpack = (zip: ArrayBuffer): void =>
    pyodide.unpackArchive(zip, "zip", {
      extractDir: pyodide.pyimport("site").getsitepackages()[0],
    });

  // One download at a time, so that on a slow link each is put to work while the next one comes.
  const core = await Promise.all([get(glue), get(interpreter), get(standard)]);
  const second = get(libraries);
  const third = second.then(() => get(tutor));
  third.catch(() => {}); // it is awaited below
  pyodide = await startInterpreter(...core);
  advance(0.12);
  unpack(await second);
  pyodide.runPython("import numpy");
  advance(0.08);
  unpack(await third);
  pyodide.pyimport("hearts_tutor.site.spares").Spares(() => downloadAtOnce(spares));
  tab = pyodide.pyimport("hearts_tutor.site.tab").Tab(FOLDER);
  shelf = new Shelf(storeName, pyodide.FS, (replaceFolder) =>
    tab.store.keep_through(replaceFolder),
  );
  advance(0.08);
}

/** Call it once at a time. The store is kept before the answer is given. */
async function answer({ notebook, cell, place, message }: Request): Promise<Answer> {
  let failure: unknown;
  const trouble = await shelf.around(() => {
    try {
      if (notebook) tab.open(notebook);
      tab.receive(cell, place, message);
    } catch (error) {
      failure = error;
    }
  });
  if (failure) throw failure;
  return { frame: tab.frame(trouble), hasProgress: !shelf.isEmpty };
}

const tutor = { start, answer };
export type Tutor = typeof tutor;
expose(tutor);
