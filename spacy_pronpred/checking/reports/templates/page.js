const byId = (id) => document.getElementById(id);
const findings = [...document.querySelectorAll("article")];
const slider = byId("confidence");

function filter() {
  for (const finding of findings) {
    finding.hidden = Number(finding.dataset.confidence) < slider.valueAsNumber;
  }
  byId("threshold").textContent = slider.value;
  byId("shown").value = `${findings.filter((f) => !f.hidden).length} of ${findings.length} shown`;
}

function listRejected() {
  const lines = [...document.querySelectorAll("article input:checked")].map((box) => box.value);
  const area = byId("suppressions");
  area.value = [area.dataset.header, ...lines, ""].join("\n");
  area.rows = lines.length + 2;
  byId("rejected").hidden = lines.length === 0;
}

const focused = () => document.activeElement.closest("article");

function move(step) {
  const shown = findings.filter((finding) => !finding.hidden);
  shown[focused() ? shown.indexOf(focused()) + step : 0]?.focus();
}

const shortcuts = new Map([
  ["j", () => move(1)],
  ["k", () => move(-1)],
  ["x", () => focused()?.querySelector("input").click()],
  ["f", () => slider.focus()],
]);

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey || event.altKey)) shortcuts.get(event.key)?.();
});
document.querySelector("main").addEventListener("change", listRejected);
slider.addEventListener("input", filter);
byId("filter").hidden = false;
filter();
