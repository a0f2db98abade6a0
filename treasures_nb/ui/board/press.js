// Rings the place that was pressed, until the kernel has dealt with the press. The ring knows
// nothing of the game, and looks the same for a good click and a wrong one.

const LONGEST_PRESS_MS = 6000; // if no answer comes
const CHOOSING_KEYS = ["Enter", " "];

function makeRing(signal) {
  const layer = Object.assign(document.createElement("div"), { className: "tnb-press" });
  const ring = layer.appendChild(document.createElement("div"));
  let timer = null;
  const fade = () => ring.classList.remove("tnb-pressed");
  // `x` and `y` are shares of the board's width and height.
  const show = (board, x, y) => {
    if (layer.parentElement !== board.parentElement) board.parentElement.append(layer);
    Object.assign(ring.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    ring.classList.add("tnb-pressed");
    clearTimeout(timer);
    timer = setTimeout(fade, LONGEST_PRESS_MS);
  };
  signal.addEventListener("abort", () => layer.remove());
  return { show, fade };
}

// Returns the function to call with each click or key that is sent. That gives the press a name,
// which the kernel sends back.
function watchPresses(model, root, on, signal) {
  const ring = makeRing(signal);
  let awaited = null;
  let down = null; // the event of a button that is ringed and still held
  let focus = null; // where the keyboard is on the board

  const isTaken = () => model.get("takes_presses") && (root.dataset.status ?? "live") === "live";
  const ringPointer = ({ target: board, clientX, clientY }) => {
    const { left, top, width, height } = board.getBoundingClientRect();
    ring.show(board, (clientX - left) / width, (clientY - top) / height);
  };
  const release = () => {
    if (down) ring.fade();
    down = null;
  };

  on("pointerdown", (event) => {
    // A finger may be scrolling, so it is ringed only when it has tapped.
    if (event.target.tagName !== "CANVAS" || event.button !== 0 || event.pointerType === "touch") return;
    if (isTaken()) ringPointer((down = event));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    window.addEventListener(type, () => down && setTimeout(release), { capture: true, signal });
  }
  model.on("msg:custom", (message) => {
    if (message.do === "focus") focus = message.at ?? null;
    if (message.do !== "answered" || message.press !== awaited) return;
    awaited = null;
    if (!down) ring.fade();
  });

  return (event) => {
    const isRinged = down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < TREMBLE_PX;
    const isAimed = CHOOSING_KEYS.includes(event.key) && focus && !awaited; // an earlier key may yet move it
    if (event.type === "click" && !isRinged && isTaken()) ringPointer(event);
    if (isAimed && isTaken()) ring.show(event.target, ...focus);
    down = null;
    return (awaited = String(Math.random())); // every window hears the answer
  };
}
