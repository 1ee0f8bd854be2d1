// The plain pieces of every page. Strings always become text, never markup.
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explain, type Piece, splitCards, splitTerms, termAttributes } from "./terms.ts";
import "./tokens.css";
import "./theme.css";

const SUIT_OF: Record<string, string> = { "♣": "C", "♦": "D", "♠": "S", "♥": "H" };

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  primary?: boolean;
  quiet?: boolean;
  /** Like `disabled`, but it keeps the focus. */
  idle?: boolean;
}

export function Button({ primary, quiet, idle, onClick, class: more, ...rest }: ButtonProps) {
  const classes = ["ht-button", primary && "ht-primary", quiet && "ht-quiet", more];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
      {...rest}
    />
  );
}

function coloured(text: string): ComponentChildren[] {
  return splitCards(text).map((piece, place) =>
    place % 2 ? <span class={`ht-suit ht-suit-${SUIT_OF[piece.slice(-1)]}`}>{piece}</span> : piece,
  );
}

function worded({ text, term }: Piece): ComponentChildren {
  if (!term) return coloured(text);
  const show = (event: MouseEvent | KeyboardEvent) => explain(event, term);
  return (
    <dfn {...termAttributes(term)} onClick={show} onKeyDown={show}>
      {text}
    </dfn>
  );
}

/** A sentence with its cards in their colours. With `terms`, a term gives its meaning on a tap. */
export function Prose({ text, terms }: { text: string; terms?: boolean }) {
  return <>{terms ? splitTerms(text).map(worded) : coloured(text)}</>;
}

/** A button that reads as part of a sentence. */
export function InlineButton(props: ButtonHTMLAttributes<HTMLButtonElement>) {
  return <button type="button" class="ht-coach-link" {...props} />;
}

export function Headings({ of }: { of: string[] }) {
  return (
    <thead>
      <tr>
        {of.map((words) => (
          <th scope="col">
            <Prose text={words} />
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface VisitProps {
  /** The child page, if one is showing. */
  guest: ComponentChildren;
  back: string;
  note?: string | null;
  onBack: () => void;
  children: ComponentChildren;
}

/** A page that gives its place to another for a while, with a way back for the focus too. */
export function Visit({ guest, back, note, onBack, children }: VisitProps) {
  const room = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const isAway = Boolean(guest);
  const wasHome = useRef(false);
  useLayoutEffect(() => {
    // The guest may be far shorter than the page, and Safari gives a tapped button no focus.
    if (isAway && wasHome.current) room.current?.scrollIntoView();
    wasHome.current = !isAway;
    if (opener.current) (isAway ? room.current?.querySelector("button") : opener.current)?.focus();
  }, [isAway]);
  return (
    <>
      <div
        hidden={isAway}
        onFocusIn={({ target }) => {
          opener.current = target as HTMLElement;
        }}
      >
        {children}
      </div>
      {isAway && (
        <div class="ht-stack ht-guest" ref={room}>
          <div class="ht-row">
            <Button onClick={onBack}>← {back}</Button>
            {note && <p class="ht-muted">{note}</p>}
          </div>
          {guest}
        </div>
      )}
    </>
  );
}
