/** The requests, results and calls of the console. */
package dev.tadka.contract.console;
