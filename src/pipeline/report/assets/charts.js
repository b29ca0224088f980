// Draws each element's data-chart, which report/drawing.py wrote. Names are the user's, so they are only set as text.

const FONT_SIZE = 13, CHARACTER_WIDTH = 7.2, PRINTED_WIDTH = 340, LINE_HEIGHT = 18;
const COLOURS = Array.from({length: 8}, (_, index) => `var(--series-${index})`);
const SIGNS = {circle: "●", square: "■", "triangle-up": "▲", diamond: "◆", cross: "✚", "triangle-down": "▼", "triangle-right": "►"};
const STYLE = {
  font: "system-ui, sans-serif", background: null, view: {stroke: null},
  axis: {
    aria: false, labelFontSize: FONT_SIZE, titleFontSize: FONT_SIZE, titleFontWeight: "normal", domain: false,
    labelColor: "currentColor", titleColor: "currentColor", tickColor: "currentColor", gridColor: "var(--line)", gridOpacity: 0.7,
  },
  mark: {color: COLOURS[0]}, rule: {color: COLOURS[0]}, text: {fontSize: FONT_SIZE}, point: {size: 70}, line: {strokeWidth: 2},
};

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// The panel's spec with its size. Names that are too long to stand beside their rows stand above them.
function sized(panel, width) {
  const spec = structuredClone(panel), {rows, slots, note_length, square} = spec.usermeta;
  const padding = {left: 52, right: 18 + CHARACTER_WIDTH * note_length, top: 10, bottom: 46};
  let height = 210;
  if (rows.length) {
    const nameWidth = CHARACTER_WIDTH * Math.max(...rows.map(name => name.length)) + 12, above = nameWidth > 0.36 * width;
    const step = 11 + 13 * slots + (above ? LINE_HEIGHT : 0);
    Object.assign(padding, {left: above ? 16 : nameWidth, top: 2, bottom: 26});
    height = rows.length * step;
    if (above) {
      for (const point of spec.data.values) point.y = Math.floor(point.y) + (LINE_HEIGHT + point.y % 1 * (step - LINE_HEIGHT)) / step;
      Object.assign(spec.layer.at(-1).mark, {align: "left", dx: -14, dy: 12 - step / 2, limit: width - 4});
    }
  }
  const inner = Math.min(width - padding.left - padding.right, square ? 280 : Infinity);
  return {...spec, width: inner, height: square ? inner : height, padding, autosize: "none"};
}

// The pointer shows the nearest point's values. With the focus on a panel, the arrow keys go through them.
function showValues(panel, tip, ring) {
  let at = 0;
  const points = () => ["symbol", "rule"].flatMap(kind => [...panel.querySelectorAll(`.mark-${kind} > [aria-label]`)]);
  const centre = point => {
    const {left, top, width, height} = point.getBoundingClientRect();
    return [left + width / 2, top + (point.tagName === "line" ? 0 : height / 2)];
  };
  const hide = () => { tip.textContent = ""; ring.hidden = true; };
  const show = index => {
    const all = points();
    if (!all.length) return;
    at = (index + all.length) % all.length;
    const frame = tip.parentElement.getBoundingClientRect(), [x, y] = centre(all[at]);
    Object.assign(ring.style, {left: `${x - frame.left}px`, top: `${y - frame.top}px`});
    ring.hidden = false;
    tip.textContent = all[at].ariaLabel;
    tip.style.left = 0;
    tip.style.left = `${Math.max(0, Math.min(x - frame.left, frame.width - tip.offsetWidth))}px`;
    tip.style.top = `${y - frame.top - tip.offsetHeight - 12}px`;
  };
  panel.onpointermove = panel.onpointerdown = event => {
    const distances = points().map(centre).map(([x, y]) => Math.hypot(x - event.clientX, y - event.clientY));
    show(distances.indexOf(Math.min(...distances)));
  };
  panel.onpointerleave = event => event.pointerType === "touch" || hide();
  panel.onblur = hide;
  panel.onfocus = () => show(at);
  panel.onkeydown = event => {
    const to = {ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1}[event.key];
    if (event.key === "Escape") hide();
    if (to === undefined) return;
    event.preventDefault();
    show(to);
    ring.scrollIntoView({block: "nearest"});
  };
}

// Returns the function that draws the chart's panels again.
function addPanels(element, chart) {
  const legend = add(element, "div", {className: "legend"});
  for (const [name, style] of chart.legend) {
    const entry = add(legend, "span"), sign = SIGNS[chart.shapes[style % chart.shapes.length]];
    add(entry, "span", {textContent: `${sign} `, ariaHidden: true}).style.color = COLOURS[style % COLOURS.length];
    entry.append(name);
  }
  const grid = add(element, "div", {className: "panels"}), tip = add(element, "div", {className: "tip", ariaLive: "polite"});
  const ring = add(element, "div", {className: "ring", hidden: true});
  const panels = chart.panels.map(({usermeta: {title}}) => {
    const panel = add(grid, "div", {className: "panel", tabIndex: 0, role: "group", ariaLabel: `${title}. The arrow keys go through the values.`});
    add(panel, "p", {textContent: title});
    showValues(panel, tip, ring);
    return panel;
  });
  const redraws = panels.map((panel, index) => {
    const drawing = add(panel, "div", {ariaHidden: true});
    let width, timer;
    const draw = async atWidth => {
      const holder = document.createElement("div"), config = {...STYLE, range: {category: COLOURS, symbol: chart.shapes}};
      // With `ast`, Vega interprets its expressions, since the page's policy forbids compiling them.
      const options = {config, mode: "vega-lite", renderer: "svg", ast: true, actions: false, defaultStyle: false, tooltip: false, hover: false, logLevel: vega.Error};
      const {finalize} = await vegaEmbed(holder, sized(chart.panels[index], atWidth), options);
      finalize();
      drawing.replaceChildren(holder.querySelector("svg"));
      drawing.style.height = "";
      panel.ariaBusy = null;
    };
    // Each panel keeps its room and waits for its turn, so that a long page can be read while its charts are drawn.
    const redraw = () => {
      width = panel.clientWidth;
      const {height, padding} = sized(chart.panels[index], width || PRINTED_WIDTH);
      drawing.style.height = `${height + padding.top + padding.bottom}px`;
      panel.ariaBusy = true;
      clearTimeout(timer);
      timer = setTimeout(draw, 0, width || PRINTED_WIDTH);
    };
    // Paper is laid out without running scripts, so draw for half of its width beforehand.
    addEventListener("beforeprint", () => { clearTimeout(timer); draw(PRINTED_WIDTH); });
    addEventListener("afterprint", redraw);
    new ResizeObserver(() => requestAnimationFrame(() => panel.clientWidth === width || redraw())).observe(panel);
    return redraw;
  });
  return () => redraws.forEach(redraw => redraw());
}

// Puts the rates at one threshold into a panel's spec, for the dots and for the dashed line of all comments.
function setRates(spec, curves, step) {
  spec.data.values.forEach((point, row) => {
    const [value, low, high] = curves[row][step], note = value === null ? "undefined" : `${value.toFixed(1)}%`;
    const interval = low === null ? "" : ` [${low.toFixed(1)}, ${high.toFixed(1)}]`;
    Object.assign(point, {value, low, high, note, text: `${point.row}, ${spec.usermeta.title}: ${note}${interval}`});
  });
  spec.layer[1].data.values = [spec.data.values[0]];
}

function addSlider(element, chart) {
  const {thresholds, start, panels} = chart.slider;
  const bar = add(element, "div", {className: "slider"}), label = add(bar, "label", {textContent: "Threshold"});
  // Otherwise a browser puts the handle back after Back, and not the figures.
  const input = add(label, "input", {type: "range", autocomplete: "off", min: 0, max: thresholds.length - 1, value: start});
  const reset = add(bar, "button", {type: "button", textContent: "Back to the one in use"}), output = add(bar, "output");
  const redraw = addPanels(element, chart);
  input.oninput = () => {
    const step = input.valueAsNumber, [falseAlarms, misses] = panels.map(panel => panel.in_a_thousand[step]);
    input.ariaValueText = String(thresholds[step]);
    output.value = `At a threshold of ${thresholds[step]}${step === start ? ", the one in use" : ""}, `
      + `1,000 comments like these bring ${falseAlarms} false alarms and ${misses} misses.`;
    panels.forEach(({curves}, index) => setRates(chart.panels[index], curves, step));
    redraw();
  };
  reset.onclick = () => { input.value = start; input.oninput(); };
  return input.oninput;
}

for (const element of document.querySelectorAll("[data-chart]")) {
  const chart = JSON.parse(element.dataset.chart);
  const draw = chart.slider ? addSlider(element, chart) : addPanels(element, chart);
  draw();
}
