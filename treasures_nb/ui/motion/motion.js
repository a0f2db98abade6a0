// Plays a film (see reel.py) over the board, whose own canvas is given the result at once.
// The overlay is two canvases: the table, which starts as a copy of the board, and the sprites.

const FACE_MS = 70;
const EASES = { none: (t) => t, both: (t) => t * t * (3 - 2 * t), out: (t) => t * (2 - t) };
const LAYER_STYLE = "position:absolute;inset:0;width:100%;height:100%;border-radius:inherit";

const OUTLINES = {
  Rect(x, y, w, h, fill, stroke, width, radius, dash) {
    const path = new Path2D();
    path.roundRect(x, y, w, h, Math.max(0, Math.min(radius, w / 2, h / 2)));
    return [path, fill, stroke, width, dash];
  },
  Circle(x, y, r, ...paint) {
    const path = new Path2D();
    path.arc(x, y, Math.max(r, 0), 0, 2 * Math.PI);
    return [path, ...paint];
  },
  Path: (d, ...paint) => [new Path2D(d), ...paint],
};

// Each stroke is drawn within the transform and the opacity that `pen` has now.
function drawStrokes(pen, film, numbers) {
  const [outer, opacity] = [pen.getTransform(), pen.globalAlpha];
  pen.lineCap = pen.lineJoin = "round";
  for (const number of numbers) {
    const [[x, y, cos, sin, alpha], kind, ...fields] = film.strokes[number];
    pen.setTransform(outer);
    pen.transform(cos, sin, -sin, cos, x, y);
    pen.globalAlpha = opacity * alpha;
    if (kind === "Text") {
      const [words, left, baseline, room, font, textAlign, fillStyle] = fields;
      Object.assign(pen, { font, textAlign, fillStyle }).fillText(words, left, baseline, room);
      continue;
    }
    const [path, fill, stroke, width, dash] = (film.outlines[number] ??= OUTLINES[kind](...fields));
    if (fill) Object.assign(pen, { fillStyle: fill }).fill(path);
    if (stroke && width > 0) {
      pen.setLineDash(dash ? [dash] : []);
      Object.assign(pen, { strokeStyle: stroke, lineWidth: width }).stroke(path);
    }
  }
}

function drawPatch(pen, film, { boxes, strokes }, backdrop, density) {
  const { width, height } = pen.canvas;
  pen.save();
  pen.beginPath();
  for (const [x, y, w, h] of boxes) {
    // On whole pixels, or the edges would show as seams.
    const [left, top, right, bottom] = [x, y, x + w, y + h].map((at) => Math.round(at * density));
    pen.rect(left, top, right - left, bottom - top);
  }
  pen.clip();
  pen.clearRect(0, 0, width, height);
  pen.drawImage(backdrop, 0, 0, width, height);
  pen.scale(density, density);
  drawStrokes(pen, film, strokes);
  pen.restore();
}

// x, y, scale, angle and opacity, or null while the sprite is not on.
function poseAt({ poses, calm }, time, isCalm) {
  const next = poses.findIndex(([at]) => at > time);
  if (next < 1 || (isCalm && calm === null)) return null;
  if (isCalm) return poses.at(calm).slice(1, 6);
  const [from, to] = [poses[next - 1], poses[next]];
  const [ease, hop] = to.slice(6);
  const share = EASES[ease]((time - from[0]) / (to[0] - from[0]));
  const pose = [1, 2, 3, 4, 5].map((field) => from[field] + (to[field] - from[field]) * share);
  const height = hop * 4 * share * (1 - share);
  pose[1] -= height;
  pose[2] *= 1 + Math.abs(height) / 90;
  return pose;
}

function drawSprites(pen, film, time, isCalm, density) {
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const sprite of film.sprites) {
    const pose = poseAt(sprite, time, isCalm);
    if (!pose) continue;
    const [x, y, scale, angle, opacity] = pose;
    pen.setTransform(density * scale, 0, 0, density * scale, density * x, density * y);
    pen.rotate((angle * Math.PI) / 180);
    pen.globalAlpha = opacity;
    drawStrokes(pen, film, sprite.faces[Math.floor(time / FACE_MS) % sprite.faces.length]);
  }
}

// Its canvases are closed off, so that nothing takes them for the board.
function makeOverlay() {
  const host = Object.assign(document.createElement("div"), { className: "tnb-motion" });
  host.style.cssText = "position:absolute;left:0;top:0;pointer-events:none";
  host.setAttribute("aria-hidden", "true");
  const [table, sprites] = [0, 1].map(() => document.createElement("canvas"));
  table.style.cssText = `${LAYER_STYLE};background:var(--paper)`;
  sprites.style.cssText = LAYER_STYLE;
  host.attachShadow({ mode: "closed" }).append(table, sprites);
  return { host, table, sprites };
}

function coverBoard(host, board) {
  const [wanted, now] = [board, host].map((one) => one.getBoundingClientRect());
  const { style } = host;
  style.left = `${parseFloat(style.left) + wanted.left - now.left}px`;
  style.top = `${parseFloat(style.top) + wanted.top - now.top}px`;
  style.width = `${wanted.width}px`;
  style.height = `${wanted.height}px`;
}

// Returns what finishes it. The clock is an animation of the host, which runs in a hidden tab too.
function playFilm({ host, table, sprites }, board, film, backdrop, sceneWidth, onSettled) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const density = board.width / sceneWidth;
  for (const layer of [table, sprites]) {
    if (layer.width !== board.width) Object.assign(layer, { width: board.width, height: board.height });
  }
  const [tablePen, spritePen] = [table, sprites].map((layer) => layer.getContext("2d"));
  tablePen.clearRect(0, 0, table.width, table.height);
  tablePen.drawImage(board, 0, 0);
  host.style.borderRadius = getComputedStyle(board).borderRadius;
  board.parentElement.append(host);

  const clock = host.animate([], film.ends);
  let frame = null;
  let drawnAt = null;
  const draw = (time) => {
    while (film.patches[0]?.at <= time) {
      drawPatch(tablePen, film, film.patches.shift(), backdrop, density);
    }
    if (time !== drawnAt) drawSprites(spritePen, film, (drawnAt = time), isCalm, density);
    const faded = (time - film.settles) / film.fade;
    table.style.opacity = faded < 0 ? 1 : isCalm || !film.settles ? 0 : 1 - faded;
    if (faded >= 0) onSettled();
    coverBoard(host, board);
    frame = requestAnimationFrame(() => draw(clock.currentTime));
  };
  const finish = () => {
    cancelAnimationFrame(frame);
    clock.onfinish = null;
    clock.cancel();
    host.remove();
    onSettled();
  };
  clock.onfinish = finish;
  try {
    draw(0);
  } catch (error) {
    finish();
    throw error;
  }
  return finish;
}

function watchMotion(model, root, on, signal) {
  const overlay = makeOverlay();
  let finish = null;
  let latest = null;
  const stop = () => {
    finish?.();
    finish = latest = null;
  };
  // The panes that would give the result away wait for this.
  const settle = () => {
    if (root.dataset.hushed === undefined) return;
    delete root.dataset.hushed;
    root.dispatchEvent(new Event("tnb-settled", { bubbles: true }));
  };
  model.on("msg:custom", async (message, buffers) => {
    if (message.do === "stop moving") stop();
    if (message.do !== "move") return;
    stop();
    latest = message;
    const board = [...root.querySelectorAll("canvas")].find((one) => one.closest(".tnb") === root);
    const backdrop = (await model.widget_manager?.get_model(message.backdrop))?.canvas;
    if (latest !== message || !backdrop || !board?.offsetParent || signal.aborted) return;
    const film = { ...JSON.parse(new TextDecoder().decode(buffers[0])), outlines: [] };
    if (message.hush) root.dataset.hushed = "";
    finish = playFilm(overlay, board, film, backdrop, model.get("scene_width"), settle);
  });
  on("pointerdown", (event) => event.pointerType !== "touch" && stop()); // a finger may be scrolling
  on("click", stop);
  on("keydown", stop);
  signal.addEventListener("abort", stop);
}
