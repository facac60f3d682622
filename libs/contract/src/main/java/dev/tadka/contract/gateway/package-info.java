/** The requests, results and calls of the gateway. */
package dev.tadka.contract.gateway;
