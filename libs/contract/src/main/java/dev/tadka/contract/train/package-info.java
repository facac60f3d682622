/** The requests, results and calls of the training coordinator. */
package dev.tadka.contract.train;
