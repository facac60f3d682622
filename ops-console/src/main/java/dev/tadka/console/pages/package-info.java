/** The operator's pages: runs, scorecards with their charts, routes, the corpus and the planner. */
package dev.tadka.console.pages;
