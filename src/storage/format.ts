/** Raise it, and add a migration and fixtures, whenever a released shape changes. */
export const FORMAT = 3;
