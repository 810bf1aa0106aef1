// What the dev server compiles JSX to.
import * as react from 'react/jsx-dev-runtime';
import { withFiguresInPlace, type Props } from './rightToLeft';

export const { Fragment } = react;

export const jsxDEV: typeof react.jsxDEV = (type, props, ...rest) =>
  react.jsxDEV(type, withFiguresInPlace(type, props as Props), ...rest);
