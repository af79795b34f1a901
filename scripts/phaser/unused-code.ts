// Finds the methods and modules of Phaser that nothing names. Phaser is CommonJS, so the bundler keeps them all.
import { dirname, resolve } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';

/** A stretch of a module that can be cut out, or what is left of the module without those. */
interface Part {
  readonly start: number;
  readonly end: number;
  /** What stands in its place once it is cut. */
  readonly filler: string;
  /** A `member` is needed once its name is used anywhere, and an `import` once its own module uses it. */
  readonly kind: 'member' | 'import' | 'rest';
  readonly name: string;
  readonly properties: Set<string>;
  readonly variables: Set<string>;
  readonly requires: Set<string>;
}

export interface Sources {
  /** The file that `require` finds at an absolute path. */
  resolve(path: string): string;
  read(file: string): string;
}

const part = (kind: Part['kind'], name: string, start: number, end: number, filler = ''): Part => ({
  kind,
  name,
  start,
  end,
  filler,
  properties: new Set(),
  variables: new Set(),
  requires: new Set(),
});

function requiredBy(node: ESTree.Node | null): string | null {
  if (node?.type !== 'CallExpression' || node.callee.type !== 'Identifier' || node.callee.name !== 'require')
    return null;
  const [path] = node.arguments;
  return path?.type === 'Literal' ? String(path.value) : null;
}

/** Splits a module into its parts, each with the names that it uses. */
function partsOf(code: string): Part[] {
  const rest = part('rest', '', 0, 0);
  const parts = [rest];
  const at = ({ start }: ESTree.Node): Part => {
    const last = parts.at(-1) ?? rest;
    return start < last.end ? last : rest;
  };
  // Only what a module declares outright is cut: an object made inside a function may be walked key by key.
  let depth = 0;
  const enter = (): void => void depth++;
  const leave = (): void => void depth--;
  new Visitor({
    FunctionDeclaration: enter,
    FunctionExpression: enter,
    'FunctionDeclaration:exit': leave,
    'FunctionExpression:exit': leave,
    VariableDeclarator({ id, init, start, end }: ESTree.VariableDeclarator): void {
      if (depth === 0 && id.type === 'Identifier' && requiredBy(init))
        parts.push(part('import', id.name, start, end, id.name));
    },
    Property(node: ESTree.Node): void {
      if (node.type !== 'Property' || node.key.type !== 'Identifier' || depth > 0 || at(node) !== rest) return;
      if (node.value.type !== 'FunctionExpression' && !requiredBy(node.value)) return;
      const comma = /^\s*,/.exec(code.slice(node.end, node.end + 80))?.[0] ?? '';
      parts.push(part('member', node.key.name, node.start, node.end + comma.length));
    },
    MemberExpression(node: ESTree.MemberExpression): void {
      if (node.property.type === 'Identifier') at(node).properties.add(node.property.name);
    },
    Literal(node: ESTree.Node): void {
      if (node.type === 'Literal' && typeof node.value === 'string') at(node).properties.add(node.value);
    },
    Identifier(node: ESTree.Node): void {
      if (node.type === 'Identifier') at(node).variables.add(node.name);
    },
    CallExpression(node: ESTree.CallExpression): void {
      const path = requiredBy(node);
      if (path) at(node).requires.add(path);
    },
  }).visit(parseSync('module.js', code, { sourceType: 'script' }).program);
  return parts;
}

/**
 * Gives the code of each module that `entries` lead to, without the parts that nothing needs. It goes by names alone,
 * so a method stays if any method of that name is used. `used` holds the names that the game itself uses.
 */
export function withoutUnusedCode(
  entries: readonly string[],
  used: Iterable<string>,
  sources: Sources,
): Map<string, string> {
  const names = new Set(used);
  const modules = new Map<string, { code: string; unused: Set<Part>; variables: Set<string> }>();
  const add = (file: string): void => {
    if (modules.has(file)) return;
    const code = sources.read(file);
    modules.set(file, { code, unused: new Set(partsOf(code)), variables: new Set() });
  };
  entries.forEach(add);
  for (let grew = true; grew; ) {
    grew = false;
    for (const [file, { unused, variables }] of modules) {
      for (const found of unused) {
        if (found.kind !== 'rest' && !(found.kind === 'member' ? names : variables).has(found.name)) continue;
        unused.delete(found);
        grew = true;
        for (const name of found.properties) names.add(name);
        for (const name of found.variables) variables.add(name);
        for (const path of found.requires) if (path.startsWith('.')) add(sources.resolve(resolve(dirname(file), path)));
      }
    }
  }
  const cut = (code: string, { start, end, filler }: Part): string => code.slice(0, start) + filler + code.slice(end);
  return new Map(Array.from(modules, ([file, { code, unused }]) => [file, [...unused].reduceRight(cut, code)]));
}
