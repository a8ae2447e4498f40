// Two rules that look each feature up in MDN's data, and refuse what a browser in browsers.json lacks.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');
const oldest = Object.entries(require('../browsers.json'));

const isAfter = (a, b) => a.replace('≤', '').localeCompare(b, 'en', { numeric: true }) > 0;

/** The browsers that lack a feature. A prefix is no lack, since the build adds it. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = (version) => (each) =>
    each.version_added &&
    each.version_added !== 'preview' &&
    !isAfter(each.version_added, version) &&
    !each.flags &&
    !each.alternative_name;
  return oldest.filter(([name, version]) => support && ![support[name]].flat().some(has(version)));
}

/** Its option lists the features that a browser may lack with no harm. */
const defineRule = (listeners) => ({
  meta: { type: 'problem', schema: [{ type: 'array', items: { type: 'string' } }] },
  create(context) {
    const [optional = []] = context.options;
    return listeners(context.sourceCode, (node, name, feature) => {
      const browsers = lacking(feature).map((browser) => browser.join(' '));
      if (browsers.length === 0 || optional.includes(name)) return;
      context.report({ node, message: `${name} is missing from ${browsers.join(' and ')}.` });
    });
  },
});

/** Functions are filed under their types, at any depth. */
const findIn = (group, name) =>
  group[name] ??
  Object.entries(group)
    .map(([key, inner]) => key !== '__compat' && findIn(inner, name))
    .find(Boolean);

export const supportedCss = defineRule((source, checkAlways) => {
  function check(node, name, feature) {
    const isGuarded = source.getAncestors(node).some((each) => each.name === 'supports');
    if (!isGuarded) checkAlways(node, name, feature);
  }
  const propertyOf = (node) =>
    source.getAncestors(node).findLast(({ type }) => type === 'Declaration')?.property;
  // One with a prefix is for the engines that know it.
  const selector = (node) =>
    node.name.startsWith('-') || check(node, `:${node.name}`, css.selectors[node.name]);

  return {
    Declaration(node) {
      const { property } = node;
      if (!property.startsWith('-')) check(node, property, css.properties[property]);
    },
    'Declaration Identifier'(node) {
      const property = propertyOf(node);
      if (lacking(css.properties[property]).length > 0) return;
      check(node, `${property}: ${node.name}`, css.properties[property]?.[node.name]);
    },
    Function(node) {
      const feature = css.properties[propertyOf(node)]?.[node.name] ?? findIn(css.types, node.name);
      check(node, `${node.name}()`, feature);
    },
    // The value of a custom property, or a nested rule that the parser does not know.
    Raw(node) {
      for (const [, name, mark] of node.value.matchAll(/([a-z][\w-]*)(\(|: )/g)) {
        if (mark === '(') check(node, `${name}()`, findIn(css.types, name));
        else check(node, name, css.properties[name]);
      }
    },
    Dimension: (node) => check(node, node.unit, css.types.length[node.unit]),
    Atrule: (node) => check(node, `@${node.name}`, css['at-rules'][node.name]),
    Feature: (node) => check(node, node.name, css['at-rules'][node.kind]?.[node.name]),
    FeatureFunction: (node) =>
      check(
        node,
        `${node.feature}()`,
        css['at-rules'].container.style_queries_for_custom_properties,
      ),
    PseudoClassSelector: selector,
    PseudoElementSelector: selector,
  };
});

/** The names that MDN may file a type's members under: its own, and those of what it extends. */
function ownersOf(type) {
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/, '');
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  return [name, ...bases.flatMap(ownersOf)];
}

export const supportedScript = defineRule((source, check) => {
  const { program, getTypeAtLocation, getSymbolAtLocation } = source.parserServices;
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  function checkMember(node, object, name) {
    const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
    if (!isBuiltIn(type.getProperty(name))) return;
    for (const owner of [object.name, ...ownersOf(type)]) {
      const group = javascript.builtins[owner] ?? api[owner];
      const feature = group?.[name] ?? group?.[`${name}_static`];
      if (feature) return check(node, `${owner}.${name}`, feature);
    }
  }

  return {
    'MemberExpression[computed=false]': (node) =>
      checkMember(node.property, node.object, node.property.name),
    'ObjectPattern > Property[computed=false]': (node) =>
      checkMember(node.key, node.parent, node.key.name),
    ':matches(CallExpression, NewExpression) > Identifier.callee, Identifier.object'(node) {
      const feature = javascript.builtins[node.name] ?? api[node.name] ?? api.Window[node.name];
      if (feature && isBuiltIn(getSymbolAtLocation(node))) check(node, node.name, feature);
    },
  };
});
