// As much of Node as call.cjs uses, for the type checker.
declare module "node:fs" {
  function readFileSync(descriptor: number, encoding: "utf8"): string;
}
declare function require(name: string): unknown;
declare const process: { stdout: { write(text: string): void } };
