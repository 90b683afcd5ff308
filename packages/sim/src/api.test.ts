import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const parse = (text: string) => ts.createSourceFile('api.ts', text, ts.ScriptTarget.Latest);

/** The declarations of the names that one line of the index exports. */
function declarationsOf({ moduleSpecifier, exportClause }: ts.ExportDeclaration): string[] {
  const names = (exportClause as ts.NamedExports).elements.map(({ name }) => name.text);
  const source = read((moduleSpecifier as ts.StringLiteral).text);
  const options = { compilerOptions: { removeComments: true } };
  const file = parse(ts.transpileDeclaration(source, options).outputText);
  const texts = file.statements.map((statement) => statement.getText(file));
  return names.map((name) => {
    const declares = new RegExp(`^export (declare )?\\w+ ${name}\\b`);
    return texts.find((text) => declares.test(text)) ?? expect.fail(`${name} is not declared`);
  });
}

test('the public API is as recorded in api.txt', async () => {
  const lines = parse(read('index.ts')).statements.filter(ts.isExportDeclaration);
  await expect(`${lines.flatMap(declarationsOf).join('\n')}\n`).toMatchFileSnapshot('../api.txt');
});
