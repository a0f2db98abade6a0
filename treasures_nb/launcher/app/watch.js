// Brings a page of the app back when its kernel has ended or its server has been started again.

const LOOK_MS = 3000;
const RECONNECT_MS = 15_000; // how long the page's own socket may take, once the server answers
const MOST_RELOADS = 3; // in a minute. After that, a kernel that keeps dying waits for a click.
const NO_SERVER =
  "The app cannot be reached. Its computer may be asleep, or the app stopped. " +
  "This page comes back by itself.";
const NO_KERNEL = "This page has stopped.";

const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const banner = document.createElement("div");
banner.id = "tnb-watch";
banner.setAttribute("role", "alert");
const style = document.createElement("style");
style.textContent = `
  .tnb > .tnb-status { display: none; }
  #tnb-watch:not(:empty) {
    position: fixed; z-index: 1000; top: 30%; left: 50%; width: min(560px, 90%); translate: -50%;
    box-sizing: border-box; padding: 14px 18px; border: 2px solid #a82620; border-radius: 10px;
    background: #fffaf0; color: #33241a; font: 16px/1.35 Arial, sans-serif;
    box-shadow: 0 2px 10px #1c0f0680;
  }
  #tnb-watch button { display: block; margin-top: 10px; padding: 6px 12px; font: inherit; }`;
document.head.append(style);

let isLeaving = false;
let offlineSince = null;
const boardStatus = () => document.querySelector(".tnb")?.dataset.status ?? "live";

function say(words) {
  if ((banner.firstChild?.textContent ?? "") === words) return;
  banner.textContent = words;
  if (!words) return;
  const button = Object.assign(document.createElement("button"), { textContent: "Open it again" });
  button.onclick = () => location.reload();
  if (words === NO_KERNEL) banner.append(button);
  (document.fullscreenElement ?? document.body).append(banner);
}

function comeBack() {
  const recent = JSON.parse(sessionStorage.reloads ?? "[]").filter((at) => Date.now() - at < 60_000);
  if (recent.length >= MOST_RELOADS) {
    isLeaving = true;
    return say(NO_KERNEL);
  }
  sessionStorage.reloads = JSON.stringify([...recent, Date.now()]);
  say("Opening this page again…");
  location.reload();
}

async function look() {
  if (isLeaving || document.hidden) return; // a tab that nobody looks at needs no kernel
  if (!config.kernelId) return comeBack();
  const answer = await fetch(`${config.baseUrl}api/kernels/${config.kernelId}`, {
    cache: "no-store",
    signal: AbortSignal.timeout?.(RECONNECT_MS),
  }).catch(() => null);
  if (isLeaving) return;
  const status = boardStatus();
  offlineSince = answer && status === "offline" ? offlineSince ?? Date.now() : null;
  if (!answer || answer.status >= 500) return say(NO_SERVER);
  if (!answer.ok || status === "stopped") return comeBack();
  if (offlineSince && Date.now() - offlineSince > RECONNECT_MS) return comeBack();
  say(offlineSince ? "The connection is lost. This page comes back by itself." : "");
}

// Voilà ends the kernel as a page is left, which is no reason to load it again.
addEventListener("beforeunload", () => {
  isLeaving = true;
  setTimeout(() => (isLeaving = false), RECONNECT_MS); // if it was not left after all
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("visibilitychange", look);
new MutationObserver(look).observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
setInterval(look, LOOK_MS);
