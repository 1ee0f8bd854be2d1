// The script that follows every notebook's <main> on the web. It works before Python is up.
import { dressProse } from "../lesson/prose.ts";
import { stepThrough } from "../lesson/stepping.ts";

const main = document.querySelector("main");
const leaving = new AbortController();
document.addEventListener("hearts-left", () => leaving.abort(), { once: true });
if (main) dressProse(main);
if (main?.classList.contains("lesson")) stepThrough(main, leaving.signal);
