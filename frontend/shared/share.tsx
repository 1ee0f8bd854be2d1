// A button that shares a position, a deal or a finished hand, by its code.
import { useState } from "preact/hooks";
import { addressOf } from "./browser.ts";
import { Button } from "./controls.tsx";
import { Dialog } from "./dialog.tsx";
import { useSurroundings } from "./page.ts";

function Copyable({ label, value }: { label: string; value: string }) {
  return (
    <label class="ht-field">
      {label}
      <input readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

export function ShareButton({ label, code }: { label: string; code: string }) {
  // The code is held as it was at the press, since the hand may move on behind the dialog.
  const [shared, setShared] = useState<{ code: string; link: string; status: string } | null>(null);
  const { ownsWindow } = useSurroundings();

  async function open(): Promise<void> {
    // An editor's address leads nowhere for a friend.
    const link = ownsWindow ? addressOf(`ask.ipynb?code=${code}`) : "";
    const what = link ? "link" : "code";
    setShared({ code, link, status: `Copy the ${what} to share it.` });
    try {
      await navigator.clipboard.writeText(link || code);
      setShared((now) => now && { ...now, status: `The ${what} is copied.` });
    } catch {
      // Only a secure page may use the clipboard, and the boxes serve instead.
    }
  }

  return (
    <>
      <Button aria-haspopup="dialog" onClick={open}>
        {label}
      </Button>
      {shared && (
        <Dialog title={label} onClose={() => setShared(null)}>
          <p>
            <b role="status">{shared.status}</b> A friend who runs their own Hearts Tutor can paste
            the code into “Ask about a hand”.
          </p>
          {shared.link && <Copyable label="Link" value={shared.link} />}
          <Copyable label="Code" value={shared.code} />
        </Dialog>
      )}
    </>
  );
}
