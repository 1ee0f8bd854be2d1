const FORMAT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Only the browser knows the learner's time zone. */
export const when = (seconds: number): string => FORMAT.format(seconds * 1000);
