/** The five stages, and the REST calls by which the console drives the services behind them. */
package dev.tadka.console.stage;
