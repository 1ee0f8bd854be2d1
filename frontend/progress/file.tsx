// Saving progress to a file, and bringing one back.
import { useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls.tsx";
import type { Props, Report, ShownFile } from "./contract.ts";

function asBase64(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

export function ProgressFile({ file, send }: { file: ShownFile; send: Props["send"] }) {
  const picker = useRef<HTMLInputElement>(null);
  // What the browser knows before Python does.
  const [news, setNews] = useState<Report | null>(null);
  const report = news ?? file.report;

  async function save(): Promise<void> {
    setNews({ tone: "hint", text: "Making the file…" });
    await send({ do: "Export" });
    setNews(null);
  }

  async function bringIn(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (!chosen) return;
    if (chosen.size > file.most_bytes) return setNews({ tone: "bad", text: file.too_big });
    setNews({ tone: "hint", text: "Reading the file…" });
    const content = await asBase64(chosen);
    if (content === null) return setNews({ tone: "bad", text: "That file could not be opened." });
    await send({ do: "Import", content });
    setNews(null);
  }

  return (
    <section class="ht-panel ht-stack">
      <h2 class="ht-title">Keep a copy</h2>
      <p>
        Export everything as one file, to carry on somewhere else. On Binder, do it before you
        leave. Importing adds to what is here, and takes nothing away.
      </p>
      <div class="ht-row">
        <Button onClick={save}>Export progress</Button>
        <Button onClick={() => picker.current?.click()}>Import progress</Button>
        <input ref={picker} type="file" hidden onChange={(event) => bringIn(event.currentTarget)} />
      </div>
      <div role="status">{report && <p class={`ht-panel ht-${report.tone}`}>{report.text}</p>}</div>
    </section>
  );
}
