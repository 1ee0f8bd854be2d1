// What a screen reader is told as the table changes.
import type { Help, Snapshot } from "./contract.ts";

function advice({ warning, why_not, hint, nudge }: Help): string {
  return warning ? `Are you sure? ${warning}` : ((why_not ?? hint ?? nudge)?.text ?? "");
}

export function whatChanged(before: Snapshot, now: Snapshot): string[] {
  const isNewHand = before.hand_name !== now.hand_name;
  const fallen = isNewHand ? 0 : now.cards_played - before.cards_played;
  const isNewStage = isNewHand || Boolean(before.pass_to) !== Boolean(now.pass_to);
  const [oldPlan, plan] = [before.help.plan, now.help.plan];
  const lines = [
    isNewHand && `${now.heading}.`,
    fallen < 0 && "You took your card back.",
    fallen > 0 && now.news,
    isNewStage && now.aside,
    now.result?.title !== before.result?.title && now.result?.title,
    (fallen !== 0 || isNewStage) && !now.friend_to_play && now.prompt,
    plan && !oldPlan && `${plan.title}. ${plan.text}`,
    plan?.change !== oldPlan?.change && plan?.change,
    advice(now.help) !== advice(before.help) && advice(now.help),
  ];
  return lines.filter((line): line is string => Boolean(line));
}
