// The static site's one script.
import { addressOf } from "../shared/browser.ts";
import { askToKeepProgress, keepOffline, offerInstalling } from "./app.ts";
import { type Built, builtInto } from "./built.ts";
import { forgetOtherBuilds } from "./guesses.ts";
import { beginLoading, endLoading, failLoading, showLoading } from "./loading.ts";
import { navigateInPlace } from "./navigation.ts";
import { Python } from "./python.ts";
import { Visit } from "./visit.ts";

const root = document.documentElement;
root.dataset.site = "";
history.replaceState(history.state, "", addressOf(location.href));

const first = builtInto(document) as Built;
forgetOtherBuilds(first.build);
beginLoading();
const python = new Python(first, showLoading);
python.started.then(endLoading, failLoading);
// Only now, so that it does not slow the download, and finds the files in the browser's cache.
const updater = python.started.then(keepOffline, () => () => {});
let stay = new AbortController();

async function arrive(built: Built): Promise<void> {
  stay = new AbortController();
  const { signal } = stay;
  root.dataset.site = built.notebook.name;
  const [, update] = await Promise.all([new Visit(built, python, signal).ready, updater]);
  if (signal.aborted) return;
  root.dataset.ready = "";
  if (built.notebook.name === "index.ipynb") update();
}

function leave(): void {
  stay.abort();
  document.dispatchEvent(new Event("hearts-left"));
}

navigateInPlace(first.build, { leave, arrive });
offerInstalling();
document.addEventListener("hearts-stored", askToKeepProgress, { once: true });
arrive(first);
