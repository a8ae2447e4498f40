// Lets TypeScript find the style sheet in an app that has no declaration for CSS.
export {};
