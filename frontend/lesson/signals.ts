// The DOM events, on <main>, between the stepping script and the Steps page.
/** The learner went to the step in `main.dataset.moved`. */
export const MOVED = "hearts-step";
/** The store's place is `detail`. */
export const RESUME = "hearts-resume";
/** The learner asks for the step in `detail`. */
export const JUMP = "hearts-jump";
