/** Runs the five stages in order, gives each its model server, and keeps the scorecard. */
package dev.tadka.console;
