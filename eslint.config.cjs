// The rules for "make lint", which installs these packages and puts them on NODE_PATH.
const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, ...globals.node } },
    rules: {
      // The type check finds undefined names, and knows what the other scripts of a page define.
      'no-undef': 'off',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  // Tests have no type check.
  { files: ['**/*[._]test.*js'], rules: { 'no-undef': 'error' } },
  // The report's scripts are joined into one, so they are not modules.
  { files: ['evals/internal/report/page/*.js'], languageOptions: { sourceType: 'script' } },
];
