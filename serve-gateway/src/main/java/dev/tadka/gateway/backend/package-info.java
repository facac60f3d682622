/** Admits a request, and reaches its model through the pool of model servers. */
package dev.tadka.gateway.backend;
