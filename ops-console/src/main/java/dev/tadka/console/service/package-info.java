/** Keeps the machine in step with what the gateway has on record as in service. */
package dev.tadka.console.service;
