/** The requests, results and calls of the generation service. */
package dev.tadka.contract.gen;
