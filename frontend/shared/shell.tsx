// What every page shares: the link to Python, the address, notices and the screen reader's voice.
import { type ComponentType, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { PAGES } from "../generated/pages.ts";
import { guardDoubleClicks, nameTab, newId, save, showInAddress } from "./browser.ts";
import type { Do, Frame, Look, Shown } from "./contract.ts";
import { Button, Prose } from "./controls.tsx";
import { type Link, type Message, Outbox } from "./outbox.ts";
import { type PageProps, SurroundingsContext } from "./page.ts";

/** Whatever carries a page's messages: anywidget, or a worker. */
export interface Carrier {
  ownsWindow: boolean;
  frame: () => Frame;
  onFrame: (listener: () => void) => void;
  post: (message: Message) => void;
}

type SendTo = (path: string[], event: Do["event"]) => Promise<boolean>;

const TAB = nameTab();

function PageView({ shown, path, sendTo }: { shown: Shown; path: string[]; sendTo: SendTo }) {
  const [failure, retry] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => (failure ? retry() : undefined), [shown]);
  if (failure) {
    return <p class="ht-panel ht-bad">Sorry, this could not be drawn ({failure.message}).</p>;
  }
  // Python pairs each folder with its own snapshot; pages.ts checks the component against it.
  const View = PAGES[shown.folder] as ComponentType<PageProps<unknown, Do["event"]>>;
  const child = (name: string) => {
    const inner = shown.children[name];
    return inner && <PageView key={name} shown={inner} path={[...path, name]} sendTo={sendTo} />;
  };
  return <View snapshot={shown.snapshot} send={(event) => sendTo(path, event)} child={child} />;
}

function Notice({
  error,
  link,
  ownsWindow,
}: Pick<Frame, "error"> & Pick<Carrier, "ownsWindow"> & { link: Link }) {
  const asleep = ownsWindow
    ? "This page has gone to sleep. Reload to carry on."
    : "This notebook has gone to sleep. Run its cells again to carry on.";
  const text = { up: error, silent: "Waiting for the tutor to answer…", asleep }[link];
  return (
    <div class="ht-notice" role="alert">
      {text && (
        <div class={`ht-panel ht-row ${link === "silent" ? "ht-hint" : "ht-bad"}`}>
          <p>
            <Prose text={text} />
          </p>
          {link === "asleep" && ownsWindow && (
            <Button primary onClick={() => location.reload()}>
              Reload
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function mount(el: HTMLElement, carrier: Carrier, signal: AbortSignal): void {
  const { ownsWindow } = carrier;
  const [root, voice] = [document.createElement("div"), document.createElement("div")];
  voice.className = "ht-sr";
  voice.setAttribute("role", "log");
  el.classList.add("ht");
  el.append(root, voice);

  let frame = carrier.frame();
  let link: Link = "up";
  let lookId = "";
  const seen = guardDoubleClicks(el, () => frame.actions);
  const outbox = new Outbox(frame.key, carrier.post, (now) => {
    if (now === link) return;
    link = now;
    draw();
  });
  const sendTo: SendTo = (path, event) =>
    outbox.send({ type: "Do", id: newId(), seen: seen(), path, event });

  function look(moved: boolean): Look {
    lookId = newId();
    return { type: "Look", id: lookId, search: location.search, moved, tab: TAB };
  }

  function announce(text: string): void {
    voice.appendChild(document.createElement("p")).textContent = text;
    if (voice.children.length > 8) voice.firstChild?.remove();
  }

  function draw(): void {
    const { shown, problem, is_saving, error, four_colour } = frame;
    document.body.classList.toggle("ht-four-colour", four_colour);
    const notice = <Notice error={error} link={link} ownsWindow={ownsWindow} />;
    render(
      <SurroundingsContext.Provider value={{ ownsWindow, announce, notice }}>
        {problem && (
          <div class="ht-panel ht-bad ht-row ht-problem">
            <p>{problem}</p>
            {is_saving && (
              <Button onClick={() => outbox.send({ type: "Dismiss", id: newId() })}>OK</Button>
            )}
          </div>
        )}
        {shown && <PageView shown={shown} path={[]} sendTo={sendTo} />}
        {notice}
      </SurroundingsContext.Provider>,
      root,
    );
  }

  carrier.onFrame(() => {
    frame = carrier.frame();
    if (outbox.hear(frame) && frame.download) save(frame.download);
    if (ownsWindow && frame.query && !outbox.hasMoved) {
      showInAddress(frame.query, frame.answers !== lookId);
    }
    draw();
  });

  // Another tab may have made progress meanwhile. JupyterLab's tabs only go out of view.
  let wasHidden = false;
  const onSight = (isVisible: boolean): void => {
    if (isVisible && wasHidden) outbox.send(look(false));
    wasHidden = !isVisible;
  };
  const watcher = new ResizeObserver(() => onSight(el.offsetWidth > 0));
  watcher.observe(el);
  document.addEventListener("visibilitychange", () => onSight(!document.hidden), { signal });
  addEventListener("popstate", () => ownsWindow && frame.query && outbox.send(look(true)), {
    signal,
  });
  const catchUp = (): void => {
    outbox.resend();
    outbox.send(look(false));
  };
  document.addEventListener("hearts-reconnected", catchUp, { signal });
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    outbox.close();
    render(null, root);
  });
  draw();
  outbox.open(look(false));
}
