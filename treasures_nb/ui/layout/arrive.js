// Scrolls a screen into view when a person starts something on it, or runs its cell.

const HOLD_MS = 1000;
const OWN_INPUT = ["wheel", "pointerdown", "keydown", "touchstart"];

function bringIntoView(root) {
  if ("full" in root.dataset || !root.offsetHeight) return;
  const room = roomOf(root);
  const { top, bottom } = root.getBoundingClientRect();
  const above = top - room.top - MARGIN_PX / 2;
  const below = bottom - room.top - room.height + MARGIN_PX / 2;
  const by = above < 0 ? above : Math.min(above, Math.max(below, 0));
  if (Math.abs(by) <= MARGIN_PX / 2) return;
  const scroller = root.closest(SCROLLER);
  scroller ? scroller.scrollBy({ top: by, behavior: "instant" }) : root.scrollIntoView({ block: "nearest" });
}

// A notebook goes on scrolling while its cells change size. Whatever the person does ends this.
function holdInView(root, signal, isUnsettled = () => false) {
  const hold = new AbortController();
  let end = performance.now() + HOLD_MS;
  const keep = () => {
    if (isUnsettled()) end = performance.now() + HOLD_MS;
    if (signal.aborted || performance.now() > end) hold.abort();
    if (hold.signal.aborted) return;
    bringIntoView(root);
    requestAnimationFrame(keep);
  };
  for (const type of OWN_INPUT) {
    window.addEventListener(type, () => hold.abort(), { capture: true, passive: true, signal: hold.signal });
  }
  keep();
}

// The kernel's wish reaches every window, and only the one in use may scroll.
function followPerson(root, signal) {
  let isInUse = false;
  for (const type of OWN_INPUT) {
    const note = (event) => (isInUse = type !== "wheel" && root.contains(event.target));
    window.addEventListener(type, note, { capture: true, passive: true, signal });
  }
  root.addEventListener("tnb-come-into-view", () => isInUse && bringIntoView(root), { signal });
}

function comeIntoView(screen) {
  screen.dispatchEvent(new Event("tnb-come-into-view", { bubbles: true }));
}
