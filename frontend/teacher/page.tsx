// The class page. It asks for news by itself, so it can be left on a projector.
import { useEffect } from "preact/hooks";
import { Button } from "../shared/controls.tsx";
import { Board } from "./board.tsx";
import type { Props } from "./contract.ts";
import { Learners } from "./learners.tsx";
import { Projection, Questions } from "./questions.tsx";
import { Setting } from "./setting.tsx";
import "./teacher.css";

const TABS = { learners: "Learners", questions: "Questions", work: "Work" } as const;
const NEWS_MS = { usual: 5000, behind: 50 };

const classLink = (): string => new URL("../..", location.href).href;

function View({ snapshot: { view }, send, child }: Props) {
  switch (view.type) {
    case "Learners":
      return <Learners {...view} link={classLink()} send={send} />;
    case "Questions":
      return <Questions {...view} send={send} />;
    case "Projection":
      return <Projection {...view} exercise={child(view.child)} send={send} />;
    case "Setting":
      return <Setting {...view} send={send} />;
    case "Board":
      return <Board {...view} send={send} />;
  }
}

export default function Teacher(props: Props) {
  const { snapshot, send } = props;
  const { tab, headcount, is_behind, problem, removed, view } = snapshot;
  useEffect(() => {
    if (view.type === "Projection" || (view.type === "Learners" && view.details)) return;
    const ask = () => document.hidden || send({ do: "Refresh" });
    const timer = setTimeout(ask, NEWS_MS[is_behind ? "behind" : "usual"]);
    return () => clearTimeout(timer);
  }, [snapshot]);
  const isOnStage = view.type === "Projection" || view.type === "Board";
  return (
    <div class="ht-stack ht-class">
      {problem && <p class="ht-panel ht-bad">{problem}</p>}
      <div class="ht-row ht-class-bar" hidden={isOnStage}>
        <nav class="ht-class-tabs" aria-label="The class">
          {(Object.keys(TABS) as (keyof typeof TABS)[]).map((each) => (
            <Button
              aria-pressed={each === tab}
              onClick={() => send({ do: "Go", tab: each, id: "" })}
            >
              {TABS[each]}
            </Button>
          ))}
        </nav>
        <p class="ht-muted">
          {headcount}
          {is_behind && " · catching up…"}
        </p>
        <Button onClick={() => send({ do: "DownloadCsv" })}>Download CSV</Button>
      </div>
      <View {...props} />
      {removed && (
        <div class="ht-panel ht-hint ht-row ht-class-undo" role="status">
          <p>{removed.words}</p>
          <Button
            onClick={() => send({ do: "Remove", what: removed.what, id: removed.id, undo: true })}
          >
            Undo
          </Button>
        </div>
      )}
      <p class="ht-muted ht-class-foot" hidden={isOnStage}>
        Learners join at {classLink()} · <a href="../../teacher?key=out">Sign out as teacher</a>
      </p>
    </div>
  );
}
