// Draws each element's data-chart, as report/charts.py describes it. Names are the user's, so they are only set as text.

const SHAPES = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];
const FONT_SIZE = 13, CHARACTER_WIDTH = 7.2;
const STYLE = {fontSize: `${FONT_SIZE}px`, fontFamily: "inherit", background: "none"};
// A chart of variants says which style each has, so that it is the same in all charts.
const styleOf = (chart, series) => chart.styles?.[series] ?? series;
const colour = (chart, series) => `var(--series-${styleOf(chart, series) % 8})`;
const shape = (chart, series) => SHAPES[styleOf(chart, series) % SHAPES.length];

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function written(point, {digits, unit}) {
  if (point.value === null) return "undefined";
  const [value, low, high] = [point.value, point.low, point.high].map(number => number?.toFixed(digits));
  return value + unit + (low === undefined ? "" : ` [${low}, ${high}]`);
}

function shortened(text, width) {
  const most = Math.floor(width / CHARACTER_WIDTH);
  return text.length > most ? text.slice(0, most - 1) + "…" : text;
}

// A row for each name, and in it a dot with its interval for each series. Names too long to stand beside it stand above.
function dotPlot(chart, panel, width) {
  const nameWidth = CHARACTER_WIDTH * d3.max(chart.rows, name => name.length) + 12;
  const above = nameWidth > 0.36 * width, alone = chart.series.length === 1;
  const step = 11, top = above ? 24 : 12, rowHeight = top + step * (chart.series.length - 1) + (above ? 10 : 12);
  const points = panel.points.map(([row, series, value, low, high]) => ({
    value, low, high, series, x: value, y: row * rowHeight + top + series * step,
    text: [chart.rows[row], chart.series[series], panel.title].filter(Boolean).join(", ")
      + ": " + written({value, low, high}, panel),
  }));
  const defined = points.filter(point => point.value !== null), height = chart.rows.length * rowHeight;
  const ends = [...defined.flatMap(point => [point.value, point.low, point.high]), ...panel.marks.map(mark => mark.value)];
  const svg = Plot.plot({
    width, height: height + 28, style: STYLE,
    marginTop: 0, marginBottom: 28, marginLeft: above ? 14 : nameWidth, marginRight: alone ? 62 : 16,
    x: {domain: panel.domain ?? d3.extent(ends.length ? ends : [0, 1]), nice: true, grid: true, ticks: width / 110, label: null},
    y: {domain: [height, 0], axis: null},
    symbol: {type: "identity"}, color: {type: "identity"},
    marks: [
      Plot.ruleY(chart.rows, {y: (_, row) => (row + 1) * rowHeight, strokeOpacity: 0.12}),
      Plot.ruleX(panel.marks, {x: "value", strokeDasharray: "3 3", stroke: mark => mark.series === null ? "currentColor" : colour(chart, mark.series)}),
      Plot.text(chart.rows, {
        text: name => shortened(name, width - 14), frameAnchor: "left", stroke: "var(--paper)", fill: "currentColor",
        y: (_, row) => row * rowHeight + (above ? 10 : rowHeight / 2), ...(above ? {} : {textAnchor: "end", dx: -10}),
      }),
      Plot.ruleY(defined, {y: "y", x1: "low", x2: "high", stroke: point => colour(chart, point.series), strokeWidth: 2}),
      Plot.dot(defined, {x: "x", y: "y", r: 4, fill: point => colour(chart, point.series), symbol: point => shape(chart, point.series)}),
      Plot.text(points.filter(point => alone || point.value === null), {
        y: "y", frameAnchor: "right", dx: alone ? 60 : 0, text: point => written({value: point.value}, panel),
      }),
    ],
  });
  const marks = panel.marks.map(mark => ({x: mark.value, y: 2, text: `${mark.label}: ${written(mark, panel)}`}));
  return {svg, points: [...defined, ...marks]};
}

function linePlot(chart, panel, width) {
  const points = panel.points.map(([series, x, y]) => ({
    series, x, y,
    text: [chart.series[series], `${chart.x} ${x}`, panel.title].filter(Boolean).join(", ") + ": " + written({value: y}, panel),
  }));
  const markers = [...d3.group(points, point => point.series).values()].flatMap(
    line => line.filter((point, at) => (at + 3 * point.series) % Math.ceil(line.length / 8) === 0));
  const svg = Plot.plot({
    width, height: 260, style: STYLE, marginTop: 10, marginBottom: 42, marginLeft: 44, marginRight: 16,
    x: {label: chart.x, labelArrow: false, labelAnchor: "center", ticks: width / 90}, y: {grid: true, nice: true, label: null, ticks: 5},
    symbol: {type: "identity"}, color: {type: "identity"},
    marks: [
      Plot.ruleY(panel.marks, {y: "value", strokeDasharray: "3 3"}),
      Plot.line(points, {x: "x", y: "y", z: "series", stroke: point => colour(chart, point.series), strokeWidth: 2}),
      Plot.dot(markers, {x: "x", y: "y", r: 3.5, fill: point => colour(chart, point.series), symbol: point => shape(chart, point.series)}),
    ],
  });
  return {svg, points};
}

// The pointer shows the nearest point's values. With the focus on a panel, the arrow keys go through them.
function showValues(panel, tip, drawn) {
  let at = 0, ring;
  const place = point => ["x", "y"].map(axis => drawn().svg.scale(axis).apply(point[axis]));
  const hide = () => { tip.textContent = ""; ring?.remove(); };
  const show = index => {
    const {svg, points} = drawn();
    if (!points.length) return;
    hide();
    at = (index + points.length) % points.length;
    const [x, y] = place(points[at]);
    ring = d3.select(svg).append("circle").attr("cx", x).attr("cy", y).attr("r", 8).attr("fill", "none").attr("stroke", "currentColor").node();
    tip.textContent = points[at].text;
    tip.style.left = 0;
    const around = ring.getBoundingClientRect(), frame = tip.parentElement.getBoundingClientRect();
    tip.style.left = `${Math.max(0, Math.min(around.left - frame.left, frame.width - tip.offsetWidth))}px`;
    tip.style.top = `${around.top - frame.top - tip.offsetHeight - 4}px`;
  };
  const showNearest = event => {
    const [x, y] = d3.pointer(event, drawn().svg);
    show(d3.minIndex(drawn().points.map(place), ([px, py]) => Math.hypot(px - x, py - y)));
  };
  panel.onpointermove = panel.onpointerdown = showNearest;
  panel.onpointerleave = event => event.pointerType === "touch" || hide();
  panel.onblur = hide;
  panel.onfocus = () => show(at);
  panel.onkeydown = event => {
    const to = {ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1}[event.key];
    if (event.key === "Escape") hide();
    if (to === undefined) return;
    event.preventDefault();
    show(to);
    ring?.scrollIntoView({block: "nearest"});
  };
}

function addLegend(element, chart) {
  const legend = add(element, "div", {className: "legend"});
  chart.series.forEach((name, series) => {
    const sign = Plot.plot({width: 18, height: 14, margin: 0, marks: [Plot.dot([0], {frameAnchor: "middle", r: 5, fill: colour(chart, series), symbol: shape(chart, series)})]});
    sign.ariaHidden = true;
    add(legend, "span").append(sign, name);
  });
}

// Returns the function that draws `current()` again.
function addPanels(element, current) {
  if (current().series.length > 1) addLegend(element, current());
  const grid = add(element, "div", {className: "panels"}), tip = add(element, "div", {className: "tip", ariaLive: "polite"});
  const redraws = current().panels.map(({title}, index) => {
    const panel = add(grid, "div", {className: "panel", tabIndex: 0, role: "group", ariaLabel: `${title}. The arrow keys go through the values.`});
    add(panel, "p", {textContent: title});
    let drawn, width;
    const redraw = (atWidth = panel.clientWidth) => {
      const chart = current();
      drawn?.svg.remove();
      width = atWidth;
      drawn = (chart.type === "lines" ? linePlot : dotPlot)(chart, chart.panels[index], width || 340);
      drawn.svg.ariaHidden = true;
      panel.append(drawn.svg);
    };
    // Paper is laid out without running scripts, so draw for half of its width beforehand.
    addEventListener("beforeprint", () => redraw(340));
    addEventListener("afterprint", () => redraw());
    new ResizeObserver(() => requestAnimationFrame(() => panel.clientWidth === width || redraw())).observe(panel);
    showValues(panel, tip, () => drawn);
    return redraw;
  });
  const redrawAll = () => redraws.forEach(redraw => redraw());
  redrawAll();
  return redrawAll;
}

function addSlider(element, chart) {
  const bar = add(element, "div", {className: "slider"}), label = add(bar, "label", {textContent: "Threshold"});
  const input = add(label, "input", {type: "range", min: 0, max: chart.thresholds.length - 1, value: chart.start});
  const reset = add(bar, "button", {type: "button", textContent: "Back to the one in use"}), output = add(bar, "output");
  const redraw = addPanels(element, () => ({
    rows: chart.rows, series: [""],
    panels: chart.panels.map(({title, curves}) => ({
      title, unit: "%", digits: 1, domain: [0, 100],
      points: curves.map((curve, row) => [row, 0, ...curve[input.value]]),
      marks: curves[0][input.value][0] === null ? [] : [{label: chart.rows[0], series: null, value: curves[0][input.value][0]}],
    })),
  }));
  const describe = () => {
    const [falseAlarms, misses] = chart.panels.map(panel => panel.in_a_thousand[input.value]);
    input.ariaValueText = String(chart.thresholds[input.value]);
    output.value = `At a threshold of ${input.ariaValueText}${input.valueAsNumber === chart.start ? ", the one in use" : ""}, `
      + `1,000 comments like these bring ${falseAlarms} false alarms and ${misses} misses.`;
  };
  input.oninput = () => { describe(); redraw(); };
  reset.onclick = () => { input.value = chart.start; input.oninput(); };
  describe();
}

for (const element of document.querySelectorAll("[data-chart]")) {
  const chart = JSON.parse(element.dataset.chart);
  if (chart.type === "slider") addSlider(element, chart);
  else addPanels(element, () => chart);
}
