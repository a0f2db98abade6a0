// Shows the kernel's HTML by changing only what differs, and reports the fields in it.

const AS_TYPED_MS = 400; // the longest that typing goes unreported, in a field that asks for that
const PRESSABLE = ".tnb :is(button, canvas, summary, label:has([type=checkbox]), [type=checkbox])";
// While the board acts a move out.
const TELLS_TOO_SOON = "[data-hushed] :is(.tnb-prompt, .tnb-note, .tnb-tip, .tnb-news, :has(.tnb-log))";

const typing = new WeakMap(); // a field that is being typed in, and the action that it began with

function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const there = old.childNodes[index];
    if (!there) old.append(node);
    else if (there.nodeName !== node.nodeName) there.replaceWith(node);
    else if (node.nodeType !== Node.ELEMENT_NODE) there.data === node.data || (there.data = node.data);
    else if (!there.isEqualNode(node)) {
      copyAttributes(there, node);
      morph(there, node);
    }
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function copyAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue; // folding is the reader's
    value === null ? old.removeAttribute(name) : old.setAttribute(name, value);
  }
}

function resetFields(el) {
  for (const field of el.querySelectorAll("[data-field]")) {
    if (typing.has(field)) continue;
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.options) field.value = field.querySelector("[selected]")?.value;
    else if (field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

// Rows change places, and a pressed link may be gone. The keyboard must not be left nowhere.
function keepFocus(el, had, action) {
  if (!action || (had.isConnected && had.dataset.tnb === action)) return;
  const same = [...el.querySelectorAll("[data-tnb]")].find((one) => one.dataset.tnb === action);
  const near = had.isConnected ? had : el.querySelector("[tabindex='0'], button, input");
  (same ?? near)?.focus({ preventScroll: true });
}

function markCurrent(el, number) {
  const row = el.querySelector(`[data-row="${number}"]`);
  const old = el.querySelector("[data-row][aria-current]");
  old?.removeAttribute("aria-current");
  old?.setAttribute("tabindex", "-1");
  if (!row) return;
  row.setAttribute("aria-current", "step");
  row.setAttribute("tabindex", "0");
  if (el.contains(document.activeElement) && document.activeElement.dataset.row) {
    row.focus({ preventScroll: true });
  }
  // scrollIntoView would move the whole notebook too.
  const scroller = row.closest(".tnb-scroll");
  const [inner, outer] = [row, scroller].map((one) => one.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom - 30) {
    scroller.scrollTop = row.offsetTop - (scroller.clientHeight - row.offsetHeight) / 2;
  }
}

// Lines that come in several lengths take turns to grow while there is room, the table's last.
// If even the shortest do not fit, they shrink before they have to be scrolled.
function tighten(el) {
  const lines = [...el.querySelectorAll(".tnb-lengths")].map((line) => [...line.children]);
  if (!lines.length) return;
  lines.reverse(); // the first is the viewer's own, who knows most of it
  const fits = () => el.scrollHeight <= el.clientHeight + 1;
  const choose = (forms, chosen) =>
    forms.forEach((form, at) => form.classList.toggle("tnb-spare", at !== chosen));
  const grow = (some, length) => {
    const grown = some.filter((forms) => {
      if (length >= forms.length) return false;
      choose(forms, length);
      return fits() || choose(forms, length - 1);
    });
    if (grown.length) grow(grown, length + 1);
  };
  lines.forEach((forms) => choose(forms, 0));
  el.toggleAttribute("data-tight", false);
  el.toggleAttribute("data-tight", !fits());
  for (const isTable of [false, true]) {
    grow(lines.filter(([first]) => first.matches(".tnb-table") === isTable), 1);
  }
}

function stepThroughRows(el, event) {
  const way = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  if (!way || !event.target.dataset.row) return;
  event.preventDefault();
  const rows = [...el.querySelectorAll("[data-row]")];
  rows[rows.indexOf(event.target) + way]?.click();
}

function render({ model, el }) {
  let value = "";
  let awaited = 0;
  let nextSlide = null; // a slider is faster than the kernel, so only its latest place waits
  let typedIn = null;
  let typingTimer = null;
  let isPressed = false; // nothing may move between a press and its click, or the click is lost
  let isBehind = false;
  const life = new AbortController();

  const isLive = () => !["stopped", "stored"].includes(el.closest(".tnb")?.dataset.status);
  const report = (field, action) => {
    if (!isLive()) return;
    awaited += 1;
    const typed = field.type === "checkbox" ? field.checked : field.value;
    model.send({ action: [...JSON.parse(action), typed] });
  };
  const mark = () => {
    if (isPressed) return (isBehind = true);
    tighten(el);
    markCurrent(el, model.get("current"));
  };
  const show = () => {
    isBehind = isPressed || el.matches(TELLS_TOO_SOON);
    if (isBehind) return;
    const had = el.contains(document.activeElement) ? document.activeElement : null;
    const action = had?.dataset.tnb;
    const template = document.createElement("template");
    template.innerHTML = value;
    morph(el, template.content);
    if (!awaited) resetFields(el);
    keepFocus(el, had, action);
    mark();
  };

  // A field stays in `typing` until it is left, so that no answer touches its caret or its undo.
  const reportTyping = () => {
    clearTimeout(typingTimer);
    typingTimer = null;
    if (typedIn) report(typedIn, typing.get(typedIn));
  };
  const commit = () => {
    reportTyping();
    typing.delete(typedIn);
    typedIn = null;
  };
  el.addEventListener("input", ({ target: field }) => {
    if (!field.dataset.field) return; // a form sends its own fields
    if (field.type === "range") {
      if (awaited) nextSlide = field;
      else report(field, field.dataset.field);
      return;
    }
    if (field !== typedIn) {
      commit();
      typing.set((typedIn = field), field.dataset.field);
    }
    if ("asTyped" in field.dataset) typingTimer ??= setTimeout(reportTyping, AS_TYPED_MS);
  });
  el.addEventListener("change", commit);
  el.addEventListener("focusout", commit);

  const onPage = (type, listener) =>
    window.addEventListener(type, listener, { capture: true, signal: life.signal });
  const release = () => {
    isPressed = false;
    if (isBehind) show();
  };
  onPage("pointerdown", ({ target, button }) => {
    if (target !== typedIn) commit(); // on a touch screen, a button takes no focus
    isPressed = button === 0 && Boolean(target.closest?.(PRESSABLE));
  });
  onPage("tnb-settled", () => isBehind && show());
  onPage("pointerup", () => setTimeout(release));
  onPage("pointercancel", release);
  onPage("contextmenu", release);
  onPage("pagehide", () => typingTimer && reportTyping());
  onPage("beforeunload", () => typingTimer && reportTyping());
  el.addEventListener("keydown", (event) => stepThroughRows(el, event));

  let answered = model.get("answered");
  model.on("change:answered", () => {
    awaited = Math.max(0, awaited - (model.get("answered") - answered));
    answered = model.get("answered");
    if (nextSlide) report(nextSlide, nextSlide.dataset.field);
    else if (!awaited && !isBehind) resetFields(el);
    nextSlide = null;
  });
  model.on("msg:custom", (message) => {
    value = message.value;
    show();
  });
  model.on("change:current", mark);
  // Screen readers announce changes only within an element that stays.
  if (model.get("is_announced")) el.setAttribute("aria-live", "polite");

  // The bridge speaks first, so that the kernel has covered any secret before it answers here.
  let waiting = null;
  const ask = () => {
    if (!el.closest(".tnb")?.dataset.stamp) waiting = setTimeout(ask, 20);
    else if (isLive()) model.send({ on: "shown" });
  };
  ask();
  const sizes = new ResizeObserver(mark); // a tab cannot be scrolled until it shows
  sizes.observe(el);
  return () => {
    clearTimeout(waiting);
    commit();
    life.abort();
    sizes.disconnect();
  };
}

export default { initialize: keepHearing, render };
