// The form that starts a game: who is playing, and by which rules.
import { Button } from "../shared/controls.tsx";
import { Fields, Form, FormField, useDraft } from "../shared/forms.tsx";
import type { Props, Setup } from "./contract.ts";

export function SetupForm({ setup, send }: { setup: Setup; send: Props["send"] }) {
  const [players, seat] = useDraft(setup.players, (count) =>
    send({ do: "Fill", name: "players", value: `${count}` }),
  );
  return (
    <Form class="ht-panel ht-stack" onSubmit={() => send({ do: "Start" })}>
      <h2 class="ht-title" tabIndex={-1}>
        Who is playing?
      </h2>
      <fieldset class="ht-pad-counts" aria-label="How many players">
        {[2, 3, 4, 5, 6, 7].map((count) => (
          <Button
            aria-label={`${count} players`}
            aria-pressed={count === players}
            onClick={() => seat(count)}
          >
            {count}
          </Button>
        ))}
      </fieldset>
      <p class="ht-muted">Start with the first dealer, and go round to the left.</p>
      <div class="ht-pad-names">
        {setup.names.slice(0, players).map((field) => (
          <FormField key={field.name} field={field} send={send} />
        ))}
      </div>
      <details>
        <summary>House rules</summary>
        <Fields fields={setup.rules} send={send} />
      </details>
      <div class="ht-row ht-pad-actions">
        <Button primary type="submit">
          Start the game
        </Button>
        {setup.can_cancel && <Button onClick={() => send({ do: "Cancel" })}>Cancel</Button>}
      </div>
    </Form>
  );
}
