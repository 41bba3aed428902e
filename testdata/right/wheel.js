const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, k] = lines[0].split(" ").map(Number);
const cells = Array(n).fill("?");
let arrow = 0;
let ok = true;
for (let i = 1; i <= k; i++) {
  const [s, c] = lines[i].split(" ");
  arrow = (((arrow - Number(s)) % n) + n) % n;
  if (cells[arrow].toString() === c) continue;
  if (cells[arrow] !== "?" || cells.includes(c)) ok = false;
  cells[arrow] = c;
}
console.log(ok ? cells.slice(arrow).concat(cells.slice(0, arrow)).join("") : "!");
