// Tells layout.css how much room the window leaves a screen, and the kernel how many pixels its
// board takes.

const SCROLLER = ".jp-WindowedPanel-outer, .jp-LinkedOutputView";
const ASPECT = 1.8;
const MARGIN_PX = 4; // left free above and below, in all
const LEAST_HEIGHT_PX = 440; // in a lower window, scrolling is better than a smaller board
const RESIZE_REST_MS = 150;

// The part of the window in which `root` can be seen.
function roomOf(root) {
  const scroller = "full" in root.dataset ? null : root.closest(SCROLLER);
  if (!scroller) return { top: 0, height: document.documentElement.clientHeight };
  return { top: scroller.getBoundingClientRect().top + scroller.clientTop, height: scroller.clientHeight };
}

// "wide" has the toolbar beside the board, "plain" above it, and "tall" has the tabs under it.
// The lengths are those of layout.css, at a zoom of 1.
function shapeFor(width, height) {
  const board = (beside, aboveAndBelow) => Math.min(width - beside, (height - aboveAndBelow) * ASPECT);
  const [plain, wide, tall] = [board(224, 98), board(310, 30), board(0, 340)];
  if (tall > Math.max(plain, wide)) return { shape: "tall", height: Math.min(height, tall / ASPECT + 540) };
  const shape = wide > plain ? "wide" : "plain";
  return { shape, height: Math.min(height, Math.max(524, Math.max(plain, wide) / ASPECT + 110)) };
}

function fit(root) {
  if (!root.clientWidth) return;
  const style = getComputedStyle(root);
  const room = Math.max(roomOf(root).height, LEAST_HEIGHT_PX) - MARGIN_PX - 2 * parseFloat(style.paddingTop);
  root.style.setProperty("--most-width", `${Math.round(room * 2.6)}px`);
  const width = root.clientWidth - 2 * parseFloat(style.paddingLeft);
  // Words and buttons grow with a large board, and never shrink with a small one.
  const zoom = Math.max(1, Math.floor(Math.min(width / 1350, room / 700) * 8) / 8);
  const { shape, height } = shapeFor(width / zoom, room / zoom);
  root.style.setProperty("--width", `${width}px`);
  root.style.setProperty("--height", `${Math.floor(height * zoom)}px`);
  root.style.setProperty("--zoom", zoom);
  root.dataset.shape = shape;
}

function followWindow(root, signal) {
  // In the next frame, as a size that is set while sizes are reported counts as an error.
  const refit = () => requestAnimationFrame(() => signal.aborted || fit(root));
  const sizes = new ResizeObserver(() => {
    const scroller = root.closest(SCROLLER); // there is none until the output is in the page
    if (scroller && scroller !== watched) sizes.observe((watched = scroller));
    refit();
  });
  let watched = null;
  sizes.observe(root);
  window.addEventListener("resize", refit, { signal });
  signal.addEventListener("abort", () => sizes.disconnect());
  fit(root);
}

// Returns the function to call when a canvas may have been added to `root`.
function keepSharp(root, send, signal) {
  let canvas = null;
  let timer = null;
  const report = () => {
    timer = null;
    const pixels = Math.round((canvas?.getBoundingClientRect().width ?? 0) * devicePixelRatio);
    if (!pixels || signal.aborted) return;
    send({ on: "size", pixels });
    canvas.dataset.pixels = pixels;
  };
  const reportAtRest = () => {
    clearTimeout(timer);
    timer = setTimeout(report, canvas?.dataset.pixels ? RESIZE_REST_MS : 0);
  };
  const sizes = new ResizeObserver(reportAtRest);
  // A window moves to a denser screen, or the page is zoomed.
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      reportAtRest();
      watchDensity();
    }, { once: true, signal });
  watchDensity();
  // Two windows share one canvas. It has the pixels of the one that is being used.
  window.addEventListener("focus", reportAtRest, { signal });
  signal.addEventListener("abort", () => sizes.disconnect());
  return () => {
    const own = [...root.querySelectorAll("canvas")].find((one) => one.closest(".tnb") === root);
    if (own && own !== canvas) sizes.observe((canvas = own));
  };
}

// Where the browser has no full screen to give, as on an iPhone, the screen fills the window.
function offerFullScreen(root, signal) {
  const isFull = () => document.fullscreenElement === root || Boolean(root.popover);
  const markButtons = () => {
    for (const button of root.querySelectorAll(".tnb-full")) button.setAttribute("aria-pressed", isFull());
  };
  const follow = () => {
    if (isFull() === "full" in root.dataset) return;
    root.toggleAttribute("data-full", isFull());
    markButtons();
    fit(root);
    if (isFull()) return;
    root.parentElement.style.minHeight = "";
    holdInView(root, signal);
  };
  const fillWindow = (fills) => {
    root.popover = fills ? "manual" : null;
    if (fills) root.showPopover();
    follow();
  };
  const toggle = async () => {
    if (root.popover) return fillWindow(false);
    if (isFull()) return document.exitFullscreen();
    // A notebook may put away a cell that has shrunk out of view.
    root.parentElement.style.minHeight = `${root.offsetHeight}px`;
    try {
      await root.requestFullscreen();
    } catch {
      fillWindow(true);
    }
  };
  root.addEventListener("click", (event) => event.target.closest(".tnb-full") && toggle(), { signal });
  root.addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.target.matches(`${TEXT_FIELD}, select`));
    if (!(isPlain && event.shiftKey && event.key?.toLowerCase() === "f")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) toggle();
  }, { capture: true, signal });
  document.addEventListener("fullscreenchange", follow, { signal });
  return markButtons;
}
