/** The requests, results and calls of the evaluation service. */
package dev.tadka.contract.eval;
