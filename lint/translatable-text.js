// A browser that translates a page swaps each text node for a <font>. React then throws if it removes
// that node or inserts before it, and a change to it never shows. The only text that React rewrites
// whole is an element's only child.
import ts from 'typescript';

const TEXT = ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike;
const message = 'Make this text the only child of an element, or a translated page may break.';

const partsOf = (type) => (type.isUnion() ? type.types : [type]);
const fixedText = (child) => (child.type === 'JSXText' ? child : child.expression)?.value;
const nameOf = (node) => node?.openingElement?.name.name ?? '';

/** JSX drops white space that has a line break in it. */
const isRendered = (child) =>
  child.type === 'JSXText'
    ? !/^\s*\n\s*$/.test(child.value)
    : child.expression?.type !== 'JSXEmptyExpression';

export const translatableText = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();

    /** A `ReactNode` is the caller's to fill, and `a && b` may be typed as `'' | 0`. */
    function mayBeText(type) {
      const parts = partsOf(type);
      if (parts.some((part) => part.symbol?.name === 'ReactPortal')) return false;
      const isText = ({ flags, value }) => flags & TEXT && value !== '' && value !== 0;
      return parts.some((part) => isText(part) || listsText(part));
    }
    const listsText = (type) =>
      checker.isArrayLikeType(type) && mayBeText(type.getNumberIndexType());

    function checkChildren(node) {
      const children = node.children.filter(isRendered);
      const isFragment = /^(Fragment|Suspense)$/.test(nameOf(node)) || node.type === 'JSXFragment';
      const isAlone = children.length === 1 && !isFragment;

      function isUnsafe(child, before) {
        const text = fixedText(child);
        // React inserts nothing before a space that follows a tag which is always there.
        if (text === ' ') return isFragment || !/^[a-z]/.test(nameOf(before));
        if (typeof text === 'string') return !isAlone;
        if (child.type !== 'JSXExpressionContainer') return false;
        const type = getTypeAtLocation(child.expression);
        return isAlone ? partsOf(type).some(listsText) : mayBeText(type);
      }
      children.forEach((child, index) => {
        if (isUnsafe(child, children[index - 1])) context.report({ node: child, message });
      });
    }

    return {
      JSXElement: checkChildren,
      JSXFragment: checkChildren,
      'ReturnStatement > *'(node) {
        const owner = context.sourceCode.getAncestors(node).findLast(({ params }) => params);
        const isComponent = /^[A-Z]/.test(owner.id?.name ?? '');
        if (isComponent && mayBeText(getTypeAtLocation(node))) context.report({ node, message });
      },
    };
  },
};
