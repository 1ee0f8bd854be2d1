// The table's top line, and the two menus that it opens.
import { Button } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { FormField } from "../shared/forms.tsx";
import type { Menu, Props } from "./contract.ts";
import type { Play } from "./play.ts";
import "./menus.css";

export function TopLine({ play, hasHome }: { play: Play; hasHome: boolean }) {
  const { snapshot, send } = play;
  const { heading, friends, offers } = snapshot;
  const open = (kind: Menu["kind"]) => play.interrupt({ do: "OpenMenu", kind });
  return (
    <div class="ht-table-top" data-crowded={offers.resume || undefined}>
      {hasHome && (
        <a class="ht-table-home" href="index.ipynb">
          <span class="ht-sr">Home</span>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 11.5l9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5" />
          </svg>
        </a>
      )}
      <p>
        {offers.games && <b>{heading}</b>} <span class="ht-muted">{friends}</span>
      </p>
      {offers.resume && (
        <Button quiet aria-label="Back to my game" onClick={() => send({ do: "Resume" })}>
          <span>
            <span class="ht-if-wide">Back to my</span>
            <span class="ht-if-narrow">My</span> game
          </span>
        </Button>
      )}
      {offers.games && (
        <Button quiet aria-haspopup="dialog" onClick={() => open("game")}>
          New game
        </Button>
      )}
      <Button quiet aria-haspopup="dialog" aria-label="Settings" onClick={() => open("settings")}>
        <svg class="ht-if-narrow" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 6h10m4 0h4M3 12h3m4 0h11M3 18h9m4 0h5M17 6a2 2 0 1 0 0 .01M10 12a2 2 0 1 0 0 .01M16 18a2 2 0 1 0 0 .01" />
        </svg>
        <span class="ht-if-wide">Settings</span>
      </Button>
    </div>
  );
}

export function MenuDialog({ snapshot: { menu, offers }, send }: Pick<Props, "snapshot" | "send">) {
  if (!menu) return null;
  const isGame = menu.kind === "game";
  const dealing = (
    <>
      {menu.warning && (
        <p class="ht-muted" role="alert">
          {menu.warning}
        </p>
      )}
      <Button primary onClick={() => send({ do: "NewGame" })}>
        Deal
      </Button>
    </>
  );
  return (
    <Dialog
      key={menu.kind}
      title={isGame ? "New game" : "Settings"}
      close={isGame ? "Cancel" : "Done"}
      footer={isGame && dealing}
      onClose={() => send({ do: "OpenMenu", kind: null })}
    >
      {isGame && offers.bring_back && (
        <Button onClick={() => send({ do: "BringBack" })}>Bring back my last game</Button>
      )}
      {menu.sections.map(({ heading, fields }) => (
        <section class="ht-menu">
          <h3 class="ht-eyebrow">{heading}</h3>
          {fields.map((field) => (
            <FormField key={field.name} field={field} send={send} />
          ))}
        </section>
      ))}
    </Dialog>
  );
}
