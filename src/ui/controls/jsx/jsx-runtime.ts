// What the build compiles JSX to.
import * as react from 'react/jsx-runtime';
import { withFiguresInPlace, type Props } from './rightToLeft';

export const { Fragment } = react;

export const jsx: typeof react.jsx = (type, props, key) =>
  react.jsx(type, withFiguresInPlace(type, props as Props), key);

export const jsxs: typeof react.jsxs = (type, props, key) =>
  react.jsxs(type, withFiguresInPlace(type, props as Props), key);
