// Brings a page of the app back when its kernel has ended or its server has been started again.

const LOOK_MS = 3000;
const CALM_LOOK_MS = 15_000; // while all seems well. A computer that falls asleep closes no socket.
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

let isLeaving = false;
let offlineSince = null;
let calmUntil = 0;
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
  calmUntil = answer?.ok && status === "live" ? Date.now() + CALM_LOOK_MS : 0;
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
setInterval(() => Date.now() < calmUntil || look(), LOOK_MS);
