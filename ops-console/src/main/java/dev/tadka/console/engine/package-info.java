/** Runs the supervisor of model servers in the console, and gives it routes. */
package dev.tadka.console.engine;
