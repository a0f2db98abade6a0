// Takes the board's input before ipycanvas does, which would swallow the wheel, Tab and touch
// scrolling, report a right click as a left one, and send every mouse move to the kernel.

const TAKEN_FROM_CANVAS = [
  "mousedown", "mouseup", "mousemove", "mouseout", "wheel",
  "touchstart", "touchmove", "touchend", "touchcancel",
];
const BOARD_KEYS = /^(Arrow\w+|Enter|Escape|Home|End|.)$/;
const BOARD_LABEL = "Game board. Arrow keys step through the choices, Enter chooses, Escape cancels.";
const HOVER_MS = 30;
const TREMBLE_PX = 3;
const DOUBLE_CLICK_MS = 450;
const FOCUS_WATCH_MS = 10_000;

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=range])";

// Ctrl+S goes on to the notebook, and outside a text field so do chords such as Shift+Enter, but
// not those that would undo the cell's code. Any other key that reached it, even a bare Shift,
// would take the focus away, and "x" would cut the cell.
function isForJupyter(event) {
  if (["Shift", "Control", "Meta", "Alt"].includes(event.key)) return false;
  const isCommand = event.ctrlKey || event.metaKey;
  const letter = event.key?.toLowerCase();
  if (isCommand && letter === "s") return true;
  if (event.target.matches(TEXT_FIELD) || (isCommand && ["z", "y"].includes(letter))) return false;
  return isCommand || event.altKey || (event.shiftKey && event.key === "Enter");
}

function watchBoard(model, send, root, on, signal) {
  const pressed = watchPresses(model, root, on, signal);
  const sendPress = (event, message) => send({ ...message, stamp: model.get("stamp"), press: pressed(event) });
  const isBoard = (event) => event.target.tagName === "CANVAS";
  const place = (event) => {
    const box = event.target.getBoundingClientRect();
    const scale = model.get("scene_width") / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };
  // A hand trembles as it presses. A hover sent just before a click holds the click's answer up,
  // as the server's socket then waits up to 40 ms for an acknowledgement.
  const steadied = (event) => {
    const point = place(event);
    const isNear = hovered && Math.hypot(point.x - hovered.x, point.y - hovered.y) < TREMBLE_PX;
    return isNear ? hovered : point;
  };
  let hovered = null;
  let lastClick = -Infinity;
  let early = false; // a film still hid the result when the button went down
  let waitingHover = null;
  let hoverTimer = null;

  // The first move goes at once, and then at most one in HOVER_MS.
  const sendHover = () => {
    hoverTimer = waitingHover && setTimeout(sendHover, HOVER_MS);
    if (waitingHover) send(waitingHover);
    waitingHover = null;
  };
  const hover = (message) => {
    waitingHover = message;
    if (!hoverTimer) sendHover();
  };

  for (const type of TAKEN_FROM_CANVAS) {
    on(type, (event) => isBoard(event) && event.stopPropagation(), { passive: true });
  }
  on("pointermove", (event) => {
    if (!isBoard(event) || event.pointerType === "touch") return;
    const point = steadied(event);
    if (point !== hovered) hover({ on: "hover", ...point });
    hovered = point;
  });
  on("pointerout", (event) => {
    if (!isBoard(event) || event.pointerType === "touch") return;
    hovered = null;
    hover({ on: "leave" });
  });
  on("pointerdown", () => (early = "hushed" in root.dataset));
  on("click", (event) => {
    if (!isBoard(event) || event.button !== 0) return;
    const repeat = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
    const touch = event.pointerType === "touch";
    if (!repeat) lastClick = event.timeStamp;
    waitingHover = null;
    event.target.focus({ preventScroll: true });
    sendPress(event, { on: "click", ...steadied(event), repeat, touch, early });
  });
  on("keydown", (event) => {
    if (!isBoard(event) || isForJupyter(event)) return;
    event.stopPropagation();
    if (!BOARD_KEYS.test(event.key)) return;
    event.preventDefault();
    if (event.repeat && !event.key.startsWith("Arrow")) return;
    sendPress(event, { on: "key", key: event.key });
  });
}

function watchButtons(model, send, root, on) {
  on("click", (event) => {
    const link = event.target.closest("[data-tnb]");
    const action = link && JSON.parse(link.dataset.tnb);
    if (action?.[0] === "copy") return void copyFromKernel(model, send, root, action.slice(1));
    if (action) send({ on: "action", action });
    if (event.target.closest(".tnb-open")) chooseFile(model, send);
    if (event.target.closest(".tnb-copy")) copy(root.querySelector(".tnb-copyable"));
  });
  on("keydown", (event) => isForJupyter(event) || event.stopPropagation(), { capture: false });
}

// A button that changes the screen or disables itself drops the focus, and the next key would be
// a command to the notebook.
function keepFocus(root, signal) {
  let timer = null;
  const stop = () => clearInterval(timer);
  const catchFocus = () => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused.disabled) return;
    const shown = (selector) => [...root.querySelectorAll(selector)].find((one) => one.offsetParent);
    (shown("canvas") ?? shown("button:enabled"))?.focus({ preventScroll: true });
  };
  root.addEventListener("click", (event) => {
    if (!event.target.closest("button")) return;
    stop();
    const end = performance.now() + FOCUS_WATCH_MS;
    timer = setInterval(() => (performance.now() < end ? catchFocus() : stop()), 50);
  }, { capture: true, signal });
  document.addEventListener("pointerdown", stop, { capture: true, signal });
  signal.addEventListener("abort", stop);
}

function chooseFile(model, send) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.onchange = async () => {
    const [file] = input.files;
    // One byte too many is enough for a refusal. All of a huge file would drop the connection.
    const data = await file.slice(0, model.get("upload_limit") + 1).arrayBuffer();
    send({ on: "file", name: file.name }, [data]);
  };
  input.click();
}

function copy(element) {
  getSelection().selectAllChildren(element);
  navigator.clipboard?.writeText(element.innerText).catch(() => {}); // it stays selected
}

// The kernel gives the text, as the page may not show a field's last change yet. It answers null
// if there is nothing to copy, and is told whether the browser did copy.
async function copyFromKernel(model, send, root, what) {
  const request = String(Math.random());
  const answer = new Promise((resolve) => {
    const listen = (message) => {
      if (message.do !== "copy" || message.request !== request) return;
      model.off("msg:custom", listen);
      resolve(message.text ?? null); // JupyterLite leaves out a key whose value is None
    };
    model.on("msg:custom", listen);
  });
  send({ on: "action", action: ["copy", request, ...what] });
  const blob = answer.then((text) =>
    text === null ? Promise.reject() : new Blob([text], { type: "text/plain" }));
  blob.catch(() => {});
  let hasCopied = true;
  try {
    // Browsers allow this only during the click, so it is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    hasCopied = false;
  }
  if ((await answer) === null) return;
  const shown = root.querySelector(".tnb-copyable");
  if (!hasCopied && shown) getSelection().selectAllChildren(shown);
  send({ on: "action", action: ["copied", hasCopied] });
}

function obey(root, message, buffers) {
  if (message.do === "download") {
    const href = URL.createObjectURL(new Blob([buffers[0]]));
    Object.assign(document.createElement("a"), { href, download: message.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } else if (message.do === "come into view") {
    comeIntoView(root);
  } else if (message.do === "reveal") {
    // What is to be shown may still be on its way into the page.
    setTimeout(() => {
      const element = root.querySelector(message.selector);
      const page = element?.closest(".tnb-scroll");
      if (page) page.scrollTop = element.offsetTop; // messages may cover its foot
      comeIntoView(root);
      element?.focus({ preventScroll: true });
    }, 100);
  }
}

function nameBoards(root) {
  for (const canvas of root.querySelectorAll("canvas:not([role])")) {
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", BOARD_LABEL);
  }
}

function attach(model, send, root, signal) {
  // A screen can hold another, which has a bridge of its own.
  const on = (type, listener, options) =>
    root.addEventListener(type, (event) => event.target.closest(".tnb") === root && listener(event), {
      capture: true, signal, ...options,
    });
  const isOutermost = !root.parentElement?.closest(".tnb");
  const onNewParts = [() => nameBoards(root), keepSharp(root, send, signal)];
  if (isOutermost && root.matches(".tnb-fitted")) {
    followWindow(root, signal);
    onNewParts.push(followPerson(root, signal), offerFullScreen(root, signal));
    awaitArrival(model, root, signal);
  }
  if (root.matches(".tnb-course")) watchCourse(model, send, root, on, signal); // it drops clicks
  watchBoard(model, send, root, on, signal); // early, to see a film before a press finishes it
  watchMotion(model, root, on, signal);
  watchButtons(model, send, root, on);
  if (isOutermost) keepFocus(root, signal);

  const mirror = () => {
    root.dataset.stamp = model.get("stamp");
    root.dataset.pointing = model.get("pointing");
  };
  model.on("change:stamp", mirror);
  model.on("change:pointing", mirror);
  model.on("msg:custom", (message, buffers) => obey(root, message, buffers));
  mirror();

  const greetNewParts = () => onNewParts.forEach((greet) => greet());
  const newcomers = new MutationObserver(greetNewParts);
  newcomers.observe(root, { childList: true, characterData: true, subtree: true });
  signal.addEventListener("abort", () => newcomers.disconnect());
  greetNewParts();
}

// Says over the board that it is out of reach. One that was never painted shows its picture.
function showStatus(model, root, el, status) {
  const isStored = status === "stopped" && !root.dataset.painted && model.get("picture");
  root.dataset.status = isStored ? "stored" : status;
  el.textContent = isStored ? "" : STATUS_WORDS[status];
  if (!isStored) return;
  const src = `data:image/svg+xml,${encodeURIComponent(model.get("picture"))}`;
  el.append(Object.assign(document.createElement("img"), { src, alt: "A picture of the board" }));
}

export default () => {
  let views = 0;
  return {
    initialize: keepHearing,
    render({ model, el }) {
      el.classList.add("tnb-status");
      el.setAttribute("role", "status");
      const life = new AbortController();
      let connection = null;
      const findRoot = () => {
        if (life.signal.aborted) return;
        const root = el.closest(".tnb");
        // A screen that holds this one speaks first, as it may have secrets here to cover.
        const host = root?.parentElement?.closest(".tnb");
        if (!root || (host && !host.dataset.stamp)) return void setTimeout(findRoot, 20);
        connection = connect(model, (status) => showStatus(model, root, el, status));
        model.on("change:frame", () => (root.dataset.painted = true));
        connection.send({ on: "shown" });
        attach(model, connection.input, root, life.signal);
      };
      views += 1;
      findRoot();
      return () => {
        life.abort();
        views -= 1;
        if (views === 0) connection?.send({ on: "gone" });
        connection?.close();
      };
    },
  };
};
