// A modal dialog. It is open for as long as it is drawn.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls.tsx";
import { useSurroundings } from "./page.ts";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** The word on the button that closes it. */
  close?: string;
  /** More buttons, and any message that must stay in sight beside them. */
  footer?: ComponentChildren;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, close = "Done", footer, wide, onClose, children }: DialogProps) {
  const el = useRef<HTMLDialogElement>(null);
  const { notice } = useSurroundings();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = el.current;
    dialog?.showModal();
    body.current?.focus(); // not a button, which a second Enter would press
    // If its page gives way to another, it would be out of sight and still block every tap.
    const watcher = new IntersectionObserver(() => dialog?.offsetWidth || dialog?.close());
    if (dialog) watcher.observe(dialog);
    return () => {
      watcher.disconnect();
      dialog?.close(); // which hands the focus back
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click on the backdrop
    <dialog
      ref={el}
      class={`ht-panel ht-dialog ${wide ? "ht-dialog-wide" : ""}`}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={({ target, detail }) => target === el.current && detail === 1 && onClose()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <div ref={body} class="ht-stack ht-dialog-body" tabIndex={0}>
        <h2 class="ht-title">{title}</h2>
        {children}
      </div>
      {notice}
      <div class="ht-row ht-dialog-foot">
        {footer}
        <Button onClick={onClose}>{close}</Button>
      </div>
    </dialog>
  );
}
