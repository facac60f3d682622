/** The operator's pages: runs, scorecards with their charts, routes and the planner. */
package dev.tadka.console.pages;
