// Scrolls a screen into view when a person starts something on it, or runs its cell.

const HOLD_MS = 1000;
const HOLD_FRAMES = 60; // as well, since a slow computer can spend a second on one frame
const MOST_PAGES = 100;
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

// A notebook goes on scrolling while its cells change size. Whatever the person does ends this,
// but for a click on the screen itself, which they must go on seeing. A finger there may be scrolling.
function holdInView(root, signal, isUnsettled = () => false) {
  const hold = new AbortController();
  let [calmSince, calmFrames] = [performance.now(), 0];
  const keep = (now) => {
    [calmSince, calmFrames] = isUnsettled() ? [now, 0] : [calmSince, calmFrames + 1];
    const hasSettled = calmFrames > HOLD_FRAMES && now - calmSince > HOLD_MS;
    if (signal.aborted || hasSettled) hold.abort();
    if (hold.signal.aborted) return;
    bringIntoView(root);
    requestAnimationFrame(keep);
  };
  const letGo = ({ pointerType, button, target }) => {
    const isClickOnScreen = pointerType === "mouse" && button === 0 && root.contains(target);
    if (!isClickOnScreen) hold.abort();
  };
  for (const type of OWN_INPUT) {
    window.addEventListener(type, letGo, { capture: true, passive: true, signal: hold.signal });
  }
  requestAnimationFrame(keep);
  return new Promise((resolve) => hold.signal.addEventListener("abort", resolve));
}

// The kernel's wish reaches every window, and only the one in use may scroll. Returns the function
// to call when a message may have come, which must not stay out of sight.
function followPerson(root, signal) {
  let isInUse = false;
  for (const type of OWN_INPUT) {
    const note = (event) => (isInUse = type !== "wheel" && root.contains(event.target));
    window.addEventListener(type, note, { capture: true, passive: true, signal });
  }
  root.addEventListener("tnb-come-into-view", () => isInUse && bringIntoView(root), { signal });
  let before = "";
  return () => {
    const messages = [...root.querySelectorAll(".tnb-note .tnb-say, .tnb-trouble .tnb-say")];
    const words = messages.map((one) => one.textContent).join();
    if (words === before) return;
    before = words;
    const room = roomOf(root);
    const isCut = ({ top, bottom, height }) => height && (top < room.top || bottom > room.top + room.height);
    if (isInUse && messages.some((one) => isCut(one.getBoundingClientRect()))) bringIntoView(root);
  };
}

function comeIntoView(screen) {
  screen.dispatchEvent(new Event("tnb-come-into-view", { bubbles: true }));
}

// The kernel answers only after the cells that are running. A person who has gone on meanwhile is
// left alone.
function awaitArrival(model, root, signal) {
  let hasGoneOn = false;
  for (const type of OWN_INPUT) {
    window.addEventListener(type, () => (hasGoneOn = true), { capture: true, passive: true, once: true, signal });
  }
  model.on("msg:custom", (message) => {
    if (message.do === "arrive" && !hasGoneOn) arrive(root, message.is_opening, signal);
  });
}

// A screen has been shown for the first time. Run All Cells has by now gone on to the last cell,
// so the notebook's first board calls it back. `isOpening` is true of a start screen or a course.
async function arrive(root, isOpening, signal) {
  const [notebook, cell] = [root.closest(".jp-Notebook"), root.closest(".jp-Cell")];
  if (!notebook || !cell) return;
  const active = notebook.querySelector(".jp-Cell.jp-mod-active");
  const isFirst = notebook.querySelector(".tnb-fitted") === root;
  const wasRunAlone = active === cell || active === cell.nextElementSibling;
  // Otherwise the person has gone to read something else.
  const isAwaited = overlapsRoom(cell, root) || (isFirst && active && overlapsRoom(active, root));
  if (isFirst ? !(isOpening || isAwaited) : !(wasRunAlone && isAwaited) || notebook.dataset.tnbHeld) return;
  const isRunning = () =>
    [...notebook.querySelectorAll(".jp-InputPrompt")].some((prompt) => prompt.textContent.includes("*"));
  notebook.dataset.tnbHeld = true;
  if (!wasRunAlone) {
    await scrollUpTo(cell);
    root.tabIndex = -1;
    root.focus({ preventScroll: true }); // or else a key would go to the last cell, out of sight
  }
  await holdInView(root, signal, isRunning);
  delete notebook.dataset.tnbHeld;
}

// In its windowing mode "full", a notebook gives a cell no place until it is nearly in view.
async function scrollUpTo(cell) {
  const scroller = cell.closest(SCROLLER);
  for (let pages = 0; scroller?.offsetHeight && !cell.offsetHeight && pages < MOST_PAGES; pages += 1) {
    scroller.scrollBy({ top: -scroller.clientHeight, behavior: "instant" });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}

function overlapsRoom(element, root) {
  const [{ top, bottom }, room] = [element.getBoundingClientRect(), roomOf(root)];
  return bottom > room.top && top < room.top + room.height;
}
