import ts from 'typescript';
import { ROOT } from './gather.ts';

export const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  customConditions: ['@games/source'],
  jsx: ts.JsxEmit.ReactJSX,
  module: ts.ModuleKind.Preserve,
  target: ts.ScriptTarget.ES2023,
  types: [],
};

/** Type-checks modules as if they were in the hub, which has every package. Gives each one's errors. */
export function compile(modules) {
  const pathOf = (name) => `${ROOT}/apps/hub/${name}.tsx`;
  const files = new Map(Object.entries(modules).map(([name, code]) => [pathOf(name), code]));
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (path) => files.get(path) ?? readFile(path);
  const program = ts.createProgram([...files.keys()], OPTIONS, host);
  const errorsOf = (name) =>
    ts.formatDiagnostics(
      ts.getPreEmitDiagnostics(program, program.getSourceFile(pathOf(name))),
      host,
    );
  return Object.fromEntries(Object.keys(modules).map((name) => [name, errorsOf(name)]));
}
