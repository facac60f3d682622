/** Reaches a model on its replicas: adapters, failover, circuit breakers and deadlines. */
package dev.tadka.gateway.backend;
